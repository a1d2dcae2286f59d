// The trivial referee: for 200 turns it sends each of two bots a Crystal Rush turn, and ignores them.
#include <stdio.h>
#include <string.h>

static char heard[4096], turn[4096];

int main(void) {
    strcat(turn, "0 0\\n");
    for (int row = 0; row < 15; row++) {
        for (int column = 0; column < 30; column++) strcat(turn, column < 29 ? "? 0 " : "? 0\\n");
    }
    strcat(turn, "10 0 0\\n");
    for (int robot = 0; robot < 10; robot++) strcat(turn, "0 0 0 7 -1\\n");

    for (int played = 0; fgets(heard, sizeof heard, stdin) && played < 200; played++) {
        const char *size = played == 0 ? "30 15\\n" : "";
        printf("{\"ask\":[{\"seat\":0,\"input\":\"%s%s\",\"lines\":5},", size, turn);
        printf("{\"seat\":1,\"input\":\"%s%s\",\"lines\":5}]}\n", size, turn);
        fflush(stdout);
    }
    puts("{\"end\":{\"scores\":[0,0]}}");
}
