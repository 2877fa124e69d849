#!/bin/sh
# Stands in for a UCI engine. The name that it is called by says how it misbehaves.
fault=${0##*/}
echo $$ >"$0.pid"
[ "$fault" = mute ] && exec sleep 600
[ "$fault" = floods ] && exec yes nonsense
[ "$fault" = delegates ] && { sleep 600 & echo $! >"$0.pid"; }
while read -r command _; do
  case "$command:$fault" in
    uci:*) printf 'Hello\r\nid name Stand-in 1\r\noption name MultiPV type spin\r\nuciok\r\n' ;;
    isready:*) echo readyok ;;
    quit:*) echo quit >"$0.heard"; exit ;;
    go:recites) echo "bestmove e2e4" ;;
    go:crashes) exit 1 ;;
    go:hangs) exec sleep 600 ;;
    go:cheats) echo "bestmove e2e5" ;;
    go:babbles) echo "info depth 1 score cp many pv e2e4" ;;
    go:*) printf '\377 noise\ninfo string score cp 9 pv a1a1\ninfo depth 5 score cp 30 pv e2e4 e7e5 x\nbestmove e2e4\n' ;;
  esac
done
