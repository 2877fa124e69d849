#!/bin/sh
# Stands in for a UCI engine. The name that it is called by says how it misbehaves.
fault=${0##*/}
echo $$ >"$0.pid"
[ "$fault" = mute ] && exec sleep 600
[ "$fault" = floods ] && exec yes nonsense
[ "$fault" = delegates ] && { sleep 600 & echo $! >"$0.pid"; }
while read -r command rest; do
  case "$command:$fault" in
    uci:*) printf 'Hello\r\nid name Stand-in 1\r\noption name MultiPV type spin\r\nuciok\r\n' ;;
    isready:*) echo readyok ;;
    quit:*) echo quit >"$0.heard"; exit ;;
    position:*) position=$rest ;;
    go:judges)
      case $position in
        */6P1/5P2/*" b "*) score="mate 1" best=d8h4 ;;
        */4P2P/*" b "*|*/1P2P3/*" b "*) score="cp 400" best=d7d5 ;;
        *" b "*) score="cp 0" best=d7d5 ;;
        *) score="cp 0" best=d2d4 ;;
      esac
      printf 'info depth 5 score %s pv %s\nbestmove %s\n' "$score" "$best" "$best" ;;
    go:recites) echo "bestmove e2e4" ;;
    go:crashes) exit 1 ;;
    go:hangs) exec sleep 600 ;;
    go:cheats) echo "bestmove e2e5" ;;
    go:babbles) echo "info depth 1 score cp many pv e2e4" ;;
    go:*) printf '\377 noise\ninfo string score cp 9 pv a1a1\ninfo depth 5 score cp 30 pv e2e4 e7e5 x\nbestmove e2e4\n' ;;
  esac
done
