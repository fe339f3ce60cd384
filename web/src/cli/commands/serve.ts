/** `grundy serve`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { renderANSI } from 'uqr';
import { JSON_OPTION } from '../arguments';
import type { Command } from '../command';
import { InputError, UsageError } from '../failure';
import { staticServer } from '../static-server';

/** The same port each time keeps a browser's saved progress, which belongs to the address. */
const USUAL_PORT = 8370;
const LAST_PORT = 65535;
const SPARE_PORTS = 20;

async function listen(server: Server, host: string, port: number, spares: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && spares > 0) return listen(server, host, port + 1, spares - 1);
    const reason = code === 'EADDRINUSE' ? 'it is in use' : message;
    throw new InputError(`Cannot serve on port ${port}: ${reason}. Choose another with --port.`);
  }
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** The address is printed too, so a machine with no desktop loses nothing. */
function openInBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

function describeNetwork(urls: string[]): string[] {
  const [first] = urls;
  if (!first) return ['This computer is on no network, so no other can reach it.'];
  return [
    ...urls.map((url) => `On the local network: ${url}`),
    ...(process.stdout.isTTY ? [renderANSI(first)] : []),
    'For links and QR codes that phones can open, use a network address on this computer too.',
  ];
}

export const serve: Command = {
  name: 'serve',
  operands: [],
  summary: 'Serve the playground, and print its address.',
  options: {
    port: { value: 'N', help: `the port (${USUAL_PORT} or the next free one if not given; 0 for any)` },
    lan: { help: 'serve the local network too, and not only this computer' },
    'no-open': { help: 'do not open a browser' },
    json: JSON_OPTION,
  },
  examples: ['', '--lan --port 8000'],
  async run(args) {
    const [chosen, lan] = [args.count('port'), args.has('lan')];
    if (chosen !== undefined && chosen > LAST_PORT) throw new UsageError(`--port is at most ${LAST_PORT}.`);
    const server = staticServer(fileURLToPath(new URL('.', import.meta.url)));
    const host = lan ? '0.0.0.0' : '127.0.0.1';
    const port = await listen(server, host, chosen ?? USUAL_PORT, chosen === undefined ? SPARE_PORTS : 0);
    const url = `http://127.0.0.1:${port}/`;
    const network = lan ? networkAddresses().map((address) => `http://${address}:${port}/`) : [];
    if (process.stdout.isTTY && !args.has('no-open')) openInBrowser(network[0] ?? url);
    const others = lan ? describeNetwork(network) : [];
    return {
      json: { url, network },
      text: () => [`The playground is at ${url}`, ...others, 'Press Ctrl-C to stop.'].join('\n'),
    };
  },
};
