import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { readHead } from "../../parser/index.ts";
import { ConflictError, fileError } from "../../write/project/index.ts";
import { TOKEN_HEADER } from "../editor/index.ts";
import { translationsOf, type WebProject } from "./web-project.ts";

/** A fixed port keeps the page's origin, and with it the drafts, from one run to the next. */
const USUAL_PORT = 9309;
const BUILT = new URL("../web/", import.meta.url);
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
};
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

interface Reply {
  readonly status: number;
  readonly type?: string | undefined;
  readonly body?: Uint8Array | string;
}

const json = (status: number, value: unknown): Reply => ({ status, type: TYPES[".json"], body: JSON.stringify(value) });

/** Serves the built page and the project on loopback, and gives the address. */
export async function serveWorkbench(project: WebProject, port: number | undefined): Promise<string> {
  const token = randomUUID();
  const files = new Map<string, Uint8Array | string>();
  for (const name of readdirSync(BUILT)) files.set(`/${name}`, readFileSync(new URL(name, BUILT)));
  const metas = `<meta name="token" content="${token}"><meta name="project" content="${encodeURIComponent(project.id)}">`;
  files.set(
    "/index.html",
    String(files.get("/index.html")).replace("<title", () => `${metas}<title`),
  );

  async function replyTo(request: IncomingMessage): Promise<Reply> {
    const { method, url = "", headers, socket } = request;
    // Any other name is a stranger's page that has pointed its own domain here.
    if (!["127.0.0.1", "localhost"].some((name) => headers.host === `${name}:${socket.localPort}`))
      return { status: 403 };
    const path = url.split("?", 1)[0]?.replace(/^\/$/, "/index.html") ?? "";
    if (method === "GET" || method === "HEAD") {
      if (path === "/project.json") return json(200, await project.read());
      const body = path === "/source.txt" ? await project.bytes() : files.get(path);
      return body === undefined ? { status: 404 } : { status: 200, type: TYPES[extname(path)], body };
    }

    if (path !== "/source.txt" || (method !== "PUT" && method !== "POST")) return { status: 405 };
    // Another site can send a request here, but can neither read the token nor forge its own origin.
    if (headers.origin !== `http://${headers.host}` || headers[TOKEN_HEADER] !== token) return { status: 403 };
    await (method === "PUT"
      ? project.save(await readHead(request.iterator({ destroyOnReturn: false })), String(headers["if-match"]))
      : project.fetchAgain());
    return json(200, await project.read());
  }

  const server = createServer(async (request, response) => {
    const {
      status,
      type = "text/plain",
      body,
    } = await replyTo(request).catch((error) =>
      json(error instanceof ConflictError ? 412 : 422, translationsOf(error)),
    );
    request.resume();
    response.writeHead(status, { ...HEADERS, "content-type": type }).end(body);
  });
  const listen = (on: number): Promise<unknown> => once(server.listen(on, "127.0.0.1"), "listening");
  await listen(port ?? USUAL_PORT).catch((error) =>
    port === undefined ? listen(0) : Promise.reject(fileError("listen", String(port), error)),
  );
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
