/** The way to the server. What goes wrong is shown in place of the advice. */

const GONE = "The rehearsal has stopped. Start it again to go on.";
const trouble = document.querySelector("#trouble");

function report(text) {
  trouble.textContent = text;
  trouble.hidden = !text;
}

export function follow(show) {
  const events = new EventSource("events");
  let wasLost = false;
  events.onmessage = (event) => (wasLost ? location.reload() : show(JSON.parse(event.data)));
  events.onerror = () => {
    wasLost = true;
    report(GONE);
  };
}

/** Resolves once the bot has answered; to an empty object, if the request failed. */
export async function post(path, body = {}) {
  try {
    const response = await fetch(path, {
      method: "POST",
      body: body instanceof File ? body : JSON.stringify(body),
    });
    report(response.ok ? "" : await response.text());
    return response.ok ? await response.json() : {};
  } catch {
    report(GONE);
    return {};
  }
}
