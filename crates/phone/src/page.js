// Sends the photos one after the other, and says how each has fared.
{
  const list = /** @type {HTMLOListElement} */ (document.querySelector("ol"));
  const words = list.dataset;
  let last = Promise.resolve();

  /** @type {(photo: File) => Promise<number>} */
  const statusOf = async (photo) => {
    if (photo.size > Number(words.most)) return 413;
    return fetch(location.pathname, { method: "POST", body: photo }).then((answer) => answer.status, () => 0);
  };

  /** @type {(photo: File, line: HTMLLIElement) => void} */
  const send = (photo, line) => {
    line.className = "";
    line.textContent = words.sending ?? "";
    last = last.then(async () => {
      const status = await statusOf(photo);
      line.className = status === 201 ? "" : "failed";
      line.textContent = words[status] ?? words.failed ?? "";
      // A photo that was just taken is in no album, so it must not be given up.
      if (status === 507 || !words[status]) {
        const again = line.appendChild(document.createElement("button"));
        again.textContent = words.again ?? "";
        again.onclick = () => send(photo, line);
      }
    });
  };

  for (const input of document.querySelectorAll("input")) {
    input.onchange = () => {
      for (const photo of input.files ?? []) {
        send(photo, list.insertBefore(document.createElement("li"), list.firstChild));
      }
      input.value = "";
    };
  }
}
