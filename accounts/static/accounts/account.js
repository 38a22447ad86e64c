// Passkeys, and copying a code or a link. All else on the account's pages is a plain form.
import { gettext } from "../clearfield/words.js";

for (const part of document.querySelectorAll(".account .needs-script")) part.hidden = false;

const toBytes = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
const toText = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

// By the name of the browser's error. An error of ours carries its own sentence.
const REASONS = {
  NotAllowedError: gettext("No passkey was used. Try again, or use a recovery code."),
  InvalidStateError: gettext("This device already has a passkey for you."),
  TypeError: gettext("The site cannot be reached. Nothing is lost. Please try again."),
};

async function fetchOptions(form) {
  // The header makes a refusal a plain sentence.
  const send = () => fetch(form.dataset.options, {
    method: "POST", body: new URLSearchParams(new FormData(form)), headers: { "HX-Request": "true" },
  });
  let answer = await send();
  const freshToken = answer.headers.get("X-CSRFToken");
  if (freshToken) {
    form.csrfmiddlewaretoken.value = freshToken;
    answer = await send();
  }
  if (answer.ok) return answer.json();
  const plain = answer.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Error(plain ? await answer.text() : REASONS.TypeError);
}

async function askForPasskey(form) {
  if (!window.PublicKeyCredential) throw new Error(gettext("This browser cannot use passkeys. Use a recovery code."));
  const publicKey = await fetchOptions(form);
  publicKey.challenge = toBytes(publicKey.challenge);
  for (const named of [publicKey.user, ...publicKey.excludeCredentials ?? []]) {
    if (named) named.id = toBytes(named.id);
  }
  const { id, type, response } = await navigator.credentials[publicKey.user ? "create" : "get"]({ publicKey });
  const parts = ["clientDataJSON", "attestationObject", "authenticatorData", "signature"]
    .filter((name) => response[name])
    .map((name) => [name, toText(response[name])]);
  return JSON.stringify({ id, rawId: id, type, response: Object.fromEntries(parts) });
}

for (const form of document.querySelectorAll("form[data-options]")) {
  let asking = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (asking) return;
    asking = true;
    const alert = form.querySelector("[data-alert]");
    alert.textContent = "";
    try {
      form.credential.value = await askForPasskey(form);
      form.submit();
    } catch (error) {
      alert.textContent = error.name == "Error" ? error.message : REASONS[error.name] ?? REASONS.NotAllowedError;
    }
    asking = false;
  });
}

// A double click would drop the first answer, the only one that holds the code.
for (const form of document.querySelectorAll("form[data-once]")) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < 3000) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

for (const button of document.querySelectorAll("[data-copies]")) {
  button.addEventListener("click", async () => {
    const source = document.getElementById(button.dataset.copies);
    getSelection().selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = gettext("Copied");
    } catch {
      button.textContent = gettext("Now copy the selected text");
    }
  });
}
