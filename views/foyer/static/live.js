// Follows the server's events, and notices when they stop.

const SILENCE_MS = 6500; // three missed heartbeats
const RETRY_MS = 1000;

export function follow(url, { show, markStale }) {
  let source, staleTimer, retryTimer;

  // EventSource alone gives up after a proxy's error page, and never notices a line that went silent.
  function connect() {
    source?.close();
    source = new EventSource(url);
    source.addEventListener("screen", (event) => {
      show(event.data);
      heard();
    });
    source.addEventListener("beat", heard);
    source.addEventListener("error", () => {
      source.close();
      reconnectIn(RETRY_MS * (1 + Math.random())); // so that a hall of phones does not return at once
    });
    reconnectIn(SILENCE_MS);
  }

  function reconnectIn(delay) {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(connect, delay);
  }

  function heard() {
    markStale(false);
    clearTimeout(staleTimer);
    staleTimer = setTimeout(markStale, SILENCE_MS, true);
    reconnectIn(SILENCE_MS);
  }

  // A browser allows six connections to a host, so a tab that nobody sees gives its own up.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      source.close();
      clearTimeout(retryTimer);
    } else {
      connect();
    }
  });

  heard();
  connect();
}
