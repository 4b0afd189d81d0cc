import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import fastify, { type FastifyInstance } from "fastify";

/** Where the build puts the pages: dist/web, beside the command in dist/bin. */
const WEB_ROOT = fileURLToPath(new URL("../web", import.meta.url));

/** The server's routes, not yet listening. */
export function buildApp(): FastifyInstance {
  // A browser keeps connections open, and closing would wait for them.
  const app = fastify({ forceCloseConnections: true });
  // The redirect adds a folder's last slash, without which a page's relative links would miss.
  app.register(fastifyStatic, { root: WEB_ROOT, redirect: true });
  return app;
}
