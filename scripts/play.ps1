# Installs what is missing, builds the game and starts it. Arguments go to the game.
. "$PSScriptRoot/setup.ps1"

Build-Targets refract, refract-cli
& (Join-Path $build 'refract.exe') @args
