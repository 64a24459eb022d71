// Calls the server. Studio.java lists what it answers.

/** Something to tell the user, and no fault of the page. */
export class Refusal extends Error {
  constructor(message, isConflict = false) {
    super(message);
    this.isConflict = isConflict;
  }
}

async function call(path, options) {
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Refusal("The studio does not answer. Is it still running in its terminal?");
  });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refusal(error, response.status === 409);
}

export const get = (path, query = {}) => call(`${path}?${new URLSearchParams(query)}`);

export const post = (path, body = {}) => call(path, { method: "POST", body: JSON.stringify(body) });

export const fileAddress = (name) => `/file?${new URLSearchParams({ name })}`;

export const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/** Runs some work one at a time. However often it is asked for in the meantime, it runs once more. */
export function latest(work) {
  let busy = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (busy) return;
    busy = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      busy = false;
    }
  };
}
