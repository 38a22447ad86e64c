// The page that says "No connection" leaves once the server answers.
const { probe, own } = document.currentScript.dataset;

async function leaveIfBack() {
  const answer = await fetch(probe, { cache: "no-store", signal: AbortSignal.timeout(5000) }).catch(() => {});
  if (!answer?.ok) setTimeout(leaveIfBack, 1500);
  else if (location.pathname != own) location.reload();
}
setTimeout(leaveIfBack, 1000);
