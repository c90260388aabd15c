# Dot-sourced by the other PowerShell scripts: installs what is missing, and builds into build\.

$ErrorActionPreference = 'Stop'
$root = Split-Path -Parent $PSScriptRoot
$build = Join-Path $root 'build'

# Runs a program, and stops the script if it fails.
function Invoke-Checked([string] $Program, [string[]] $Arguments) {
    & $Program @Arguments
    if ($LASTEXITCODE -ne 0) { throw "$Program failed with exit code $LASTEXITCODE." }
}

function Install-WithWinget([string] $Id, [string[]] $More = @()) {
    Write-Host "Installing with winget: $Id"
    Invoke-Checked winget (@('install', '--exact', '--id', $Id) + $More)
    $paths = 'Machine', 'User' | ForEach-Object { [Environment]::GetEnvironmentVariable('Path', $_) }
    $env:Path = (@($env:Path) + $paths) -join ';'
}

function Test-Compiler {
    $finder = "${env:ProgramFiles(x86)}\Microsoft Visual Studio\Installer\vswhere.exe"
    (Test-Path $finder) -and
        (& $finder -products * -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath)
}

function Install-Dependencies {
    if (-not (Get-Command git -ErrorAction SilentlyContinue)) { Install-WithWinget Git.Git }
    if (-not (Get-Command cmake -ErrorAction SilentlyContinue)) { Install-WithWinget Kitware.CMake }
    if (-not (Test-Compiler)) {
        Install-WithWinget Microsoft.VisualStudio.2022.BuildTools @(
            '--override', '--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended')
    }
    # The vcpkg inside Visual Studio has no ports of its own.
    if (-not $env:VCPKG_ROOT -or -not (Test-Path (Join-Path $env:VCPKG_ROOT 'ports'))) {
        $env:VCPKG_ROOT = Join-Path $env:LOCALAPPDATA 'refract-vcpkg'
    }
    if (-not (Test-Path $env:VCPKG_ROOT)) {
        Write-Host "Installing vcpkg into $env:VCPKG_ROOT. It will build the libraries that vcpkg.json lists."
        Invoke-Checked git @('clone', '--depth', '1', 'https://github.com/microsoft/vcpkg', $env:VCPKG_ROOT)
    }
}

function Build-Targets([string[]] $Targets) {
    Install-Dependencies
    Invoke-Checked cmake @('-S', $root, '--preset', 'windows')
    $chosen = @($Targets | Where-Object { $_ } | ForEach-Object { '--target', $_ })
    Invoke-Checked cmake (@('--build', $build, '--config', 'Release', '--parallel') + $chosen)
}
