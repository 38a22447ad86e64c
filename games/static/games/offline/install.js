// Offers to install the site. online.js loads this once, at the end of a game, from the player's third on.
import { hide, show } from "./news.js";
import { write } from "./storage.js";

const installed = matchMedia("(display-mode: standalone)").matches || navigator.standalone;

// An offer that could not be remembered would come again and again.
if (write("install-offered", true) && !installed) {
  // register.js holds the browser's own offer, where it makes one.
  const { installOffer } = window, notice = show("install"), button = notice.querySelector("button");
  notice.querySelector(installOffer ? "span" : "button").remove();
  button.onclick = () => {
    installOffer.prompt();
    hide("install");
  };
  addEventListener("restarted", () => hide("install"));
}
