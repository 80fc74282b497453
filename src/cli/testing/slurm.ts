import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { hostname, tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const PATH = `${process.env['PATH']}:/usr/sbin`;
const START_MS = 60_000;

export const hasSlurm = (): boolean =>
  ['munged', 'slurmctld', 'slurmd', 'sbatch'].every(
    (program) => spawnSync(program, ['-V'], { env: { PATH } }).error === undefined,
  );

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function configIn(folder: string): Promise<string> {
  const [controllerPort, nodePort] = await freePorts(2);
  const host = hostname().split('.')[0];
  const { username } = userInfo();
  return `
ClusterName=test
SlurmctldHost=${host}(127.0.0.1)
SlurmctldPort=${controllerPort}
SlurmdPort=${nodePort}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=${username}
SlurmdUser=${username}
AuthInfo=socket=${folder}/munge.socket
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/slurmctld.pid
SlurmdPidFile=${folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=${host} NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=${host} Default=YES State=UP
`;
}

/** Starts a cluster of one node, which lives in a temporary folder. Commands need its `env`. */
export async function startSlurm() {
  // The daemons listen on the address of the machine's own name.
  const { address } = await lookup(hostname(), 4);
  if (!address.startsWith('127.')) throw new Error(`${hostname()} is not a loopback address.`);

  const folder = mkdtempSync(join(tmpdir(), 'life-slurm-'));
  const env = { ...process.env, PATH, SLURM_CONF: join(folder, 'slurm.conf') };
  writeFileSync(env.SLURM_CONF, await configIn(folder));
  writeFileSync(join(folder, 'munge.key'), randomBytes(128), { mode: 0o600 });
  const daemons: ChildProcess[] = [];
  let log = '';
  const start = (program: string, ...args: string[]): void => {
    const daemon = spawn(program, args, { env, cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
    daemon.stderr.on('data', (chunk) => (log += chunk));
    daemons.unshift(daemon);
  };
  const stop = async (): Promise<void> => {
    for (const daemon of daemons) if (daemon.kill()) await once(daemon, 'exit');
    rmSync(folder, { recursive: true, force: true });
  };
  const waitUntil = async (isReady: () => boolean): Promise<void> => {
    for (const end = Date.now() + START_MS; !isReady(); await setTimeout(100)) {
      if (Date.now() < end && daemons.every(({ exitCode }) => exitCode === null)) continue;
      await stop();
      throw new Error(`Slurm did not start:\n${log}`);
    }
  };

  const files = ['key', 'pid', 'seed'].map((kind) => `--${kind}-file=${folder}/munge.${kind}`);
  start('munged', '--foreground', '--force', `--socket=${folder}/munge.socket`, ...files);
  await waitUntil(() => existsSync(join(folder, 'munge.socket')));
  start('slurmctld', '-D');
  start('slurmd', '-D');
  const state = () => spawnSync('sinfo', ['--noheader', '--format=%t'], { env, encoding: 'utf8' });
  await waitUntil(() => state().stdout.trim() === 'idle');
  return { env, stop };
}
