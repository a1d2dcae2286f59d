import { program } from "./harness";

/** Does what each line of input says, such as "burn 40", and then answers. Times are exact. */
export const obedientBot = program(
  "c",
  String.raw`
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static double cpu_ms(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void* burn(void* ms) {
  double end = cpu_ms(CLOCK_THREAD_CPUTIME_ID) + *(double*)ms;
  while (cpu_ms(CLOCK_THREAD_CPUTIME_ID) < end);
  return NULL;
}

static void burn_on_threads(double ms, int rounds, int at_once) {
  pthread_t threads[8];
  double share = ms / rounds / at_once;
  while (rounds--) {
    for (int i = 0; i < at_once; i++) pthread_create(&threads[i], NULL, burn, &share);
    for (int i = 0; i < at_once; i++) pthread_join(threads[i], NULL);
  }
}

int main(void) {
  char order[16];
  static double ms, ponder_ms;
  pthread_t ponderer;
  while (scanf("%s %lf", order, &ms) == 2) {
    if (!strcmp(order, "burn")) burn(&ms);
    if (!strcmp(order, "sleep")) usleep(ms * 1000);
    if (!strcmp(order, "nap")) for (int i = 0; i < ms * 5; i++) usleep(200);
    if (!strcmp(order, "spread")) burn_on_threads(ms, 1, 8);
    if (!strcmp(order, "relay")) burn_on_threads(ms, 100, 1);
    printf("%f\n", cpu_ms(CLOCK_PROCESS_CPUTIME_ID));
    if (!strcmp(order, "ponder")) ponder_ms = ms, pthread_create(&ponderer, NULL, burn, &ponder_ms);
  }
}`,
);

/** The first turn, which takes the program's start out of the turns that a test looks at. */
export const WARM_UP = { input: "burn 0\n" };

export const order = (text, limitMs = 50) => ({ input: `${text}\n`, limitMs });
