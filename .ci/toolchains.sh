# Sourced by .ci/run, from the top of the repository. Installs the tools for all nine languages:
# the system's packages first, then the rest from conda-forge, in a place where the runner looks.

sh scripts/install-toolchains.sh

# from_conda NAME PACKAGE FILE: installs the package unless its folder already holds the file.
from_conda() {
  if [ ! -x "/opt/botladder/toolchains/$1/$3" ]; then
    micromamba create -q -y -p "/opt/botladder/toolchains/$1" -c conda-forge "$2"
  fi
}

if ! dotnet --list-sdks 2>/dev/null | grep -q .; then
  from_conda dotnet dotnet-sdk=8 lib/dotnet/dotnet
fi

# Go has had min, max and the slices package since 1.21, and bots use them.
if ! go list slices >/dev/null 2>&1; then
  from_conda go go-nocgo bin/go
fi
