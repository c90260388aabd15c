# Installs what is missing, builds everything and runs the tests. Arguments go to CTest.
. "$PSScriptRoot/setup.ps1"

Build-Targets
Invoke-Checked ctest (@('--test-dir', $build, '-C', 'Release', '--output-on-failure', '--no-tests=error') + $args)
