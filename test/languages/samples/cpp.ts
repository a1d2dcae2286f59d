export const echo = `#pragma GCC optimize("O3")
    /*MISTAKE*/
    #include <cstdio>
    #include <string_view>
    int main() { char s[99]; while (scanf("%s", s) == 1) if (std::string_view(s).starts_with("g")) printf("%sé\\n", s); }`;

export { probe } from "./c";

export const lacking = `#include <nosuchlib>\nint main() {}`;

export const broken = [
  [
    "#include <memory>\nint main() {\n  missing = 1;\n  std::make_unique<int>(1, 2);\n}",
    [3, /missing.* was not declared/],
    [4, /new initializer/],
  ],
];
