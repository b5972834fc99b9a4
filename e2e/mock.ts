// A language model's server on another port. It plays back the replies that a test queues.

import { createServer, type IncomingHttpHeaders, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export type Reply = { status?: number; json: unknown; headers?: Record<string, string> } | "hang";
export type Received = { path: string; headers: IncomingHttpHeaders; body: string };

/** A reply in OpenAI's format. */
export function says(content: string | null, choice: object = {}, promptTokens = 9000): Reply {
  const message = { role: "assistant", content };
  return {
    json: {
      choices: [{ message, finish_reason: "stop", ...choice }],
      usage: { prompt_tokens: promptTokens, completion_tokens: 12 },
    },
  };
}

export class Mock {
  /** The chat requests so far. */
  chats: Received[] = [];
  /** Every request so far, preflights included. */
  requests: Received[] = [];
  replies: Reply[] = [];
  models: Reply = { json: { data: [{ id: "large" }, { id: "small" }] } };
  allowsOtherOrigins = true;
  /** How many hanging requests the browser has given up. */
  aborted = 0;
  url = "";

  private server: Server = createServer(async (request, response) => {
    const received = {
      path: request.url ?? "",
      headers: request.headers,
      body: await text(request),
    };
    this.requests.push(received);
    if (this.allowsOtherOrigins) {
      response.setHeader("access-control-allow-origin", "*");
      response.setHeader(
        "access-control-allow-headers",
        request.headers["access-control-request-headers"] ?? "",
      );
    }
    if (request.method === "OPTIONS") return void response.writeHead(204).end();
    const reply = this.replyTo(received);
    if (reply === "hang") return void response.on("close", () => this.aborted++);
    response.writeHead(reply.status ?? 200, {
      "content-type": "application/json",
      ...reply.headers,
    });
    response.end(JSON.stringify(reply.json));
  });

  private replyTo(request: Received): Reply {
    if (request.path === "/v1/models") return this.models;
    if (!["/v1/chat/completions", "/v1/messages"].includes(request.path)) {
      return { status: 404, json: { detail: "Not Found" } };
    }
    this.chats.push(request);
    return this.replies.shift() ?? { status: 400, json: { error: "The test queued no reply." } };
  }

  /** The body of a chat request. */
  sent(place: number): Record<string, unknown> {
    return JSON.parse(this.chats[place].body);
  }

  async start(): Promise<this> {
    await new Promise<void>((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
    return this;
  }

  stop(): void {
    this.server.closeAllConnections();
    this.server.close();
  }
}
