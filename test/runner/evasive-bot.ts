import { execFileSync, spawn } from "node:child_process";
import { onTestFinished } from "vitest";
import { range } from "@/engine";
import { readText } from "@/runner/clock/proc";
import { program, sit } from "./harness";
import { order } from "./timed-bots";

/** Does what each line of input says. Most orders keep it from answering, at almost no charge. */
export const evasiveBot = program(
  "c",
  String.raw`
#define _GNU_SOURCE
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#define ON(word) if (!strcmp(order, word))

static char stack[1 << 16], pool[100 << 20];
static int ends[2], sockets[2];
static _Atomic int spinners, has_answered;

static void start(void* (*work)(void*), int count) {
  pthread_t thread;
  while (count--) if (!pthread_create(&thread, NULL, work, NULL)) pthread_detach(thread);
}

static int rest(void* _) { for (;;) syscall(SYS_ppoll, NULL, 0, NULL, NULL); }
static void* nap(void* _) { for (;;) usleep(20000); }
static void* relay(void* _) { usleep(1000); start(relay, 1); return NULL; }
static void* hold_pipe(void* _) { for (;;) splice(ends[0], NULL, sockets[0], NULL, 1, 0); }

static void* spin(void* _) {
  spinners++;
  while (!has_answered) usleep(20000);
  for (;;);
}

static int is_first_thread_blocked(void) {
  char state = 0;
  FILE* file = fopen("/proc/self/stat", "r");
  fscanf(file, "%*d %*s %c", &state);
  fclose(file);
  return state == 'D';
}

static void* crowd(void* _) {
  start(spin, 60);
  do usleep(20000); while (spinners < 60 || !is_first_thread_blocked());
  puts("ok");
  has_answered = 1;
  rest(NULL);
}

static void* fill(void* _) {
  usleep(50000);
  memset(pool, 1, sizeof pool);
  write(1, "full\n", 5 + pool[0] - 1);
  rest(NULL);
}

/* One thread sleeps with a pipe's lock in its hand, and this one waits for the lock. */
static void wait_for_lock(void) {
  pipe(ends);
  socketpair(AF_UNIX, SOCK_STREAM, 0, sockets);
  while (send(sockets[0], stack, sizeof stack, MSG_DONTWAIT) > 0);
  write(ends[1], "x", 1);
  start(hold_pipe, 1);
  for (;;) usleep(1000), fcntl(ends[1], F_GETPIPE_SZ);
}

int main(void) {
  setrlimit(RLIMIT_CPU, &(struct rlimit){30, 30});
  alarm(240);
  char order[16];
  while (scanf("%15s", order) == 1) {
    int as_vfork = CLONE_VM | CLONE_SIGHAND | CLONE_THREAD | CLONE_VFORK;
    ON("park") return clone(rest, stack + sizeof stack, as_vfork, NULL) < 0;
    ON("lock") wait_for_lock();
    ON("yield") for (;;) sched_yield();
    ON("relay") start(relay, 1), rest(NULL);
    ON("orphan") start(nap, 1), pthread_exit(NULL);
    ON("mutter") for (;;) usleep(300), write(2, ".", 1);
    ON("stop") kill(0, SIGSTOP);
    ON("close") close(0), close(1), close(2), rest(NULL);
    ON("rename") prctl(PR_SET_NAME, "x) R 1\n) D ("), rest(NULL);
    ON("disguise") prctl(PR_SET_NAME, "\rVmPTE: 0"), start(fill, 1), pthread_exit(NULL);
    /* The signal to pause goes to the first thread, which can't act on it while it waits. */
    ON("crowd") start(crowd, 1), wait_for_lock();
    puts("ok");
  }
}`,
);

function pinSelf(cores) {
  execFileSync("taskset", ["--all-tasks", "--pid", "--cpu-list", cores, `${process.pid}`]);
}

function schedule(policy) {
  execFileSync("chrt", ["--all-tasks", policy, "--pid", "0", `${process.pid}`]);
}

/** Until the test ends, this process is scheduled like a worker, on a core with some busy loops. */
export function shareOneCore(busyLoops) {
  const cores = /Cpus_allowed_list:\s*(\S+)/.exec(readText("/proc/self/status"))[1];
  pinSelf(/\d+$/.exec(cores)[0]);
  schedule("--batch");
  const loop = `ulimit -t 120; ulimit -v 65536; while kill -0 ${process.pid}; do :; done`;
  // Like a bot, each has a session of its own, since Linux may share a core out by session.
  const loops = range(busyLoops).map(() =>
    spawn("timeout", ["280", "sh", "-c", loop], { stdio: "ignore", detached: true }),
  );
  onTestFinished(() => {
    for (const each of loops) each.kill();
    schedule("--other");
    pinSelf(cores);
  });
}

/**
 * For the orders "lock" and "crowd". The sandbox refuses their way to a lock in the kernel, but there
 * may be others, so the clock must hold without it.
 */
export const WITH_SPLICE = { sandbox: false };

/** The fault that comes of giving the evasive bot an order on its second turn. */
export async function faultOf(text, limitMs, options) {
  const { result } = await sit(
    [evasiveBot],
    async (ask) => {
      await ask();
      return (await ask(order(text, limitMs))).fault;
    },
    options,
  );
  return result;
}
