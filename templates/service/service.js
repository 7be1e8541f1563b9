// A personal link carries its code after the #, which no server is sent.
const code = document.querySelector("#code");
function takeCode() {
  if (!code || location.hash.length < 2) return;
  code.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  code.form.querySelector("button").focus();
}
takeCode();
addEventListener("hashchange", takeCode);

// Loads the page again once nothing is left to grade, unless something is being typed.
const waiting = document.querySelector("[data-progress]");
let typing = false;
addEventListener("input", () => { typing = true; });
async function watch(pause) {
  try {
    const { left } = await (await fetch(waiting.dataset.progress)).json();
    const bar = waiting.querySelector("progress");
    if (bar.max > 1) bar.value = bar.max - left;
    if (!left) return typing ? waiting.remove() : location.reload();
  } catch { /* the server is restarting */ }
  setTimeout(watch, pause, Math.min(pause * 1.6, 2000));
}
if (waiting) watch(waiting.querySelector("progress").max > 1 ? 500 : 40);

for (const input of document.querySelectorAll("input[data-most]")) {
  input.addEventListener("change", () => {
    const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
    input.setCustomValidity(size > input.dataset.most ? input.dataset.refusal : "");
    input.reportValidity();
  });
}

// A class's download takes a while to send, so its form shows how far it has got.
for (const form of document.querySelectorAll("form[data-slow]")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [bar, button, alert] = ["progress", "button", "[role=alert]"].map((s) => form.querySelector(s));
    const sending = new XMLHttpRequest();
    sending.responseType = "document";
    sending.upload.onprogress = ({ loaded, total }) => {
      if (loaded < total) bar.value = loaded / total; else bar.removeAttribute("value");
    };
    sending.onloadend = () => {
      if (sending.status === 200) return location.assign(sending.responseURL);
      alert.textContent = sending.response?.querySelector("[role=alert]")?.textContent ?? form.dataset.slow;
      [bar.hidden, button.disabled, alert.hidden] = [true, false, false];
    };
    [bar.hidden, button.disabled, alert.hidden] = [false, true, true];
    sending.open("POST", form.action);
    sending.send(new FormData(form));
  });
}
