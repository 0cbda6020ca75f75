import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  /** The text of each message after the instructions, in either API. */
  messages: string[];
}

export interface Response {
  status?: number;
  headers?: Record<string, string>;
  /** A string is sent as it is, and anything else as JSON. */
  body: unknown;
}

/** A string is a model's reply, in the form of whichever API was called. Null never answers. */
export type Respond = (request: Received, index: number) => string | Response | null;

export interface ModelServer {
  address: string;
  received: Received[];
  respond: Respond;
  close(): Promise<void>;
}

interface Body extends Record<string, unknown> {
  contents?: { parts: { text: string }[] }[];
  messages?: { content: string }[];
}

export function geminiReply(reply: string, finishReason = 'STOP'): Response {
  return { body: { candidates: [{ content: { role: 'model', parts: [{ text: reply }] }, finishReason }] } };
}

export function openAiReply(content: string, reason = 'stop'): Response {
  return { body: { choices: [{ message: { role: 'assistant', content }, finish_reason: reason }] } };
}

/** Serves Gemini's API and the OpenAI-compatible one on a free port of this machine. */
export async function startModelServer(respond: Respond = () => null): Promise<ModelServer> {
  const http = createServer((request, response) => {
    void text(request).then((json) => {
      const body = JSON.parse(json) as Body;
      const messages =
        body.contents?.map(({ parts }) => parts.map((part) => part.text).join('')) ??
        body.messages?.slice(1).map(({ content }) => content);
      const received = { path: request.url ?? '', headers: request.headers, body, messages: messages ?? [] };
      const outcome = server.respond(received, server.received.push(received) - 1);
      if (outcome === null) return;
      const reply = typeof outcome === 'string' ? (body.contents ? geminiReply : openAiReply)(outcome) : outcome;
      const type = typeof reply.body === 'string' ? 'text/html' : 'application/json';
      response.writeHead(reply.status ?? 200, { 'content-type': type, ...reply.headers });
      response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
    });
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const server: ModelServer = {
    address: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    received: [],
    respond,
    async close() {
      http.closeAllConnections();
      await new Promise((resolve) => http.close(resolve));
    },
  };
  return server;
}
