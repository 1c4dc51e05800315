// Stock clients of the API, as they come. connect-go and grpc-go are in the gateway's Go tests.
import { Code, ConnectError, createClient, type Transport } from "@connectrpc/connect";
import * as node from "@connectrpc/connect-node";
import * as web from "@connectrpc/connect-web";
import * as grpc from "@grpc/grpc-js";
import { load, type ServiceDefinition } from "@grpc/proto-loader";
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test, type TestContext } from "node:test";
import { promisify } from "node:util";
import { AccountService } from "../src/gen/otys/lobby/v1/account_service_pb";
import { TableService } from "../src/gen/otys/lobby/v1/table_service_pb";
import { MatchService } from "../src/gen/otys/rules/v1/match_service_pb";
import { Server } from "./support/server";

const run = promisify(execFile);
const service = MatchService.typeName;

/** A server, and a player who has both seats of each new match. */
interface Scene {
  server: Server;
  certificate: string;
  ca: Buffer;
  token: string;
  newMatch: () => Promise<string>;
}

async function setScene(t: TestContext, secure: boolean): Promise<Scene> {
  const folder = await mkdtemp(join(tmpdir(), "otys-clients-"));
  t.after(() => rm(folder, { recursive: true }));
  const [certificate, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const subject = "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost";
  const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 ${subject}`;
  await run("openssl", [...request.split(" "), "-out", certificate, "-keyout", key]);
  const ca = await readFile(certificate);
  const server = await Server.start(...(secure ? ["--tls-cert", certificate, "--tls-key", key] : []));
  t.after(() => server.stop());

  const transport = node.createConnectTransport({ baseUrl: server.url, httpVersion: "1.1", nodeOptions: { ca } });
  const { token } = await createClient(AccountService, transport).createGuest({});
  const newMatch = async () => {
    const tables = createClient(TableService, transport);
    const { table } = await tables.createTable({ players: 2, seatLabels: ["north", "south"] }, signedBy(token));
    return table?.matchId ?? "";
  };
  return { server, certificate, ca, token, newMatch };
}

const signedBy = (token: string) => ({ headers: { authorization: `Bearer ${token}` } });

function transportsOf({ server, ca }: Scene): Record<string, Transport> {
  const options = { baseUrl: server.url, nodeOptions: { ca } };
  const byGet = { useHttpGet: true };
  return {
    "Connect over HTTP/1.1": node.createConnectTransport({ ...options, httpVersion: "1.1" }),
    "Connect over HTTP/2": node.createConnectTransport({ ...options, httpVersion: "2" }),
    "Connect's GET over HTTP/2": node.createConnectTransport({ ...options, ...byGet, httpVersion: "2" }),
    "gRPC-Web over HTTP/2": node.createGrpcWebTransport({ ...options, httpVersion: "2" }),
    gRPC: node.createGrpcTransport(options),
    // Node's fetch cannot be told to trust one certificate.
    ...(!server.secure && {
      "Connect for the web": web.createConnectTransport(options),
      "Connect's GET for the web": web.createConnectTransport({ ...options, ...byGet }),
      "gRPC-Web for the web": web.createGrpcWebTransport(options),
    }),
  };
}

function isNoMatch(thrown: unknown): boolean {
  const { code, details } = ConnectError.from(thrown);
  const [detail] = details;
  assert.equal(code, Code.NotFound);
  assert(detail && "type" in detail);
  assert.equal(detail.type, "google.rpc.ErrorInfo");
  return Buffer.from(detail.value).includes("MATCH_NOT_FOUND");
}

async function tryConnectEs(scene: Scene, transport: Transport): Promise<void> {
  const [matches, matchId] = [createClient(MatchService, transport), await scene.newMatch()];
  assert.equal((await matches.getMatch({ matchId })).view?.matchId, matchId);
  const seen: (number | undefined)[] = [];
  for await (const { view } of matches.watchMatch({ matchId })) {
    seen.push(view?.seq);
    if (seen.length === 1) await matches.play({ matchId, moves: ["key 1"] }, signedBy(scene.token));
    else if (!view?.result) await matches.resign({ matchId, seat: 1 }, signedBy(scene.token));
  }
  assert.deepEqual(seen.slice(0, 2), [0, 1]);
  await assert.rejects(matches.getMatch({ matchId: "unknown" }), isNoMatch);
  await assert.rejects(matches.watchMatch({ matchId: "unknown" })[Symbol.asyncIterator]().next(), isNoMatch);
}

async function tryGrpcJs({ server, ca, token, newMatch }: Scene): Promise<void> {
  const includeDirs = [resolve(import.meta.dirname, "../../../../proto")];
  const contracts = await load("otys/rules/v1/match_service.proto", { includeDirs, defaults: true });
  const { Play, WatchMatch } = contracts[service] as ServiceDefinition;
  assert(Play && WatchMatch);
  const credentials = server.secure ? grpc.credentials.createSsl(ca) : grpc.credentials.createInsecure();
  const options = { "grpc.enable_http_proxy": 0, "grpc.ssl_target_name_override": "localhost" };
  const client = new grpc.Client(`127.0.0.1:${server.port}`, credentials, options);
  const signed = grpc.Metadata.fromHttp2Headers(signedBy(token).headers);
  const play = (matchId: string) =>
    new Promise<grpc.ServiceError | null>((done) => {
      const request = { matchId, moves: ["key 1"] };
      client.makeUnaryRequest(Play.path, Play.requestSerialize, Play.responseDeserialize, request, signed, done);
    });
  const watch = (matchId: string) =>
    client.makeServerStreamRequest(WatchMatch.path, WatchMatch.requestSerialize, WatchMatch.responseDeserialize, {
      matchId,
    });

  const matchId = await newMatch();
  for await (const { view } of watch(matchId) as AsyncIterable<{ view: { seq: number } }>) {
    if (view.seq === 1) break;
    assert.equal(await play(matchId), null);
  }
  const [refused] = (await once(watch("unknown"), "error")) as grpc.ServiceError[];
  for (const error of [refused, await play("unknown")]) {
    assert.equal(error?.code, grpc.status.NOT_FOUND);
    assert.match(String(error.metadata.get("grpc-status-details-bin")), /MATCH_NOT_FOUND/);
  }
  client.close();
}

async function tryGrpcurl({ server, certificate, token, newMatch }: Scene): Promise<void> {
  const flags = [server.secure ? `-cacert=${certificate}` : "-plaintext", "-H", `authorization: Bearer ${token}`];
  const address = `127.0.0.1:${server.port}`;
  const call = async (method: string, request: object) =>
    (await run("grpcurl", [...flags, "-d", JSON.stringify(request), address, `${service}/${method}`])).stdout;

  assert((await run("grpcurl", [...flags, address, "list"])).stdout.includes(service));
  const matchId = await newMatch();
  assert.match(await call("Play", { matchId, moves: ["key 1"] }), /"seq": 1/);
  await call("Resign", { matchId, seat: 1 });
  assert.match(await call("WatchMatch", { matchId }), /"result"/);
  for (const method of ["GetMatch", "WatchMatch"]) {
    await assert.rejects(call(method, { matchId: "unknown" }), /NotFound.*"reason": "MATCH_NOT_FOUND"/s);
  }
}

for (const secure of [false, true]) {
  test(`stock clients call, follow and read errors ${secure ? "with" : "without"} TLS`, async (t) => {
    const scene = await setScene(t, secure);
    for (const [name, transport] of Object.entries(transportsOf(scene))) {
      await t.test(`connect-es: ${name}`, () => tryConnectEs(scene, transport));
    }
    await t.test("grpc-js", () => tryGrpcJs(scene));
    await t.test("grpcurl, by reflection", () => tryGrpcurl(scene));
  });
}
