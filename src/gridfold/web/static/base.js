// What every page's script needs: asking the server, and making elements.

/** A request that failed. `status` is 0 if the server did not answer. */
export class RequestError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The server's JSON answer: to a POST of `body`, or to a GET if there is none. */
export async function ask(path, body, { headers = {}, signal } = {}) {
  const post = {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, text;
  try {
    response = await fetch(path, { signal, ...(body === undefined ? { headers } : post) });
    text = await response.text();
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new RequestError("gridfold is not answering. Is it still running?", 0);
  }
  const answer = response.headers.get("Content-Type") === "application/json" && JSON.parse(text);
  if (!response.ok) throw new RequestError(answer.error ?? response.statusText, response.status);
  return answer;
}

/** A new element. Children that are strings stay text; attributes that are false are left off. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}
