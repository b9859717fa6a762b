import { once } from 'node:events';
import { Server, createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startApiServer } from '@/scripts/servers/api-server';

async function takenAddress() {
  const holder = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(holder, 'listening');
  onTestFinished(() => void holder.close());
  return holder.address();
}

test('a server whose port is taken before it binds starts on another', async () => {
  const taken = await takenAddress();
  const address = vi.spyOn(Server.prototype, 'address').mockReturnValueOnce(taken);
  onTestFinished(() => address.mockRestore());
  const server = await startApiServer('1.34');
  onTestFinished(() => server.stop());
  expect(address.mock.results[0].value).toBe(taken);
  expect((await server.send('GET', '/readyz')).status).toBe(200);
});

test('a port that stays taken ends in an error that names the cause', async () => {
  const { port } = await takenAddress();
  await expect(startApiServer('1.34', [`--secure-port=${port}`])).rejects.toThrow('address already in use');
});
