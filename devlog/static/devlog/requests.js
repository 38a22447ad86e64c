// Posts for the editor. Whatever goes wrong is thrown as a sentence for the owner.

// A proxy refuses with a page of its own, which is no sentence to show.
async function reasonFor(answer) {
  if (answer.headers.get("Content-Type")?.startsWith("text/plain")) return answer.text();
  if (answer.status == 413) return "This file is too large for the server. Scale it down and try again.";
  return `The server could not take it (error ${answer.status}).`;
}

export async function post(form, url, data, mayRepeat = true) {
  data.set("csrfmiddlewaretoken", form.csrfmiddlewaretoken.value);
  // The page stays, so it is a copy of the text itself.
  data.set("copy_kept", "1");
  // With this header, the site's refusals come as plain sentences.
  const request = { method: "POST", body: data, headers: { "HX-Request": "true" } };
  // A stalled link would hold up every later save. A file may rightly take minutes.
  if (!data.has("file")) request.signal = AbortSignal.timeout(30_000);
  const answer = await fetch(url, request).catch(() => {
    throw new Error(`The server did not answer${data.has("file") ? ", or the file is too large" : ""}.`);
  });
  if (new URL(answer.url).pathname.endsWith("/login/")) {
    throw new Error("You are signed out. Sign in from another tab.");
  }
  // Signing in changes the token under this page.
  const token = answer.headers.get("X-CSRFToken");
  if (token) form.csrfmiddlewaretoken.value = token;
  if (token && mayRepeat) return post(form, url, data, false);
  if (!answer.ok) throw new Error(await reasonFor(answer), { cause: answer.status });
  return answer;
}
