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
    Invoke-Checked winget (@('install', '--exact', '--source', 'winget', '--id', $Id) + $More)
    $paths = 'Machine', 'User' | ForEach-Object { [Environment]::GetEnvironmentVariable('Path', $_) }
    $env:Path = (@($env:Path) + $paths) -join ';'
}

function Test-Compiler {
    $finder = "${env:ProgramFiles(x86)}\Microsoft Visual Studio\Installer\vswhere.exe"
    (Test-Path $finder) -and
        (& $finder -products * -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath)
}

# Unpacks a font's own release where the build looks for it. Nothing is installed into the system.
function Install-Font([string] $Name, [string] $Url, [string] $Sha256) {
    $folder = Join-Path (Join-Path $env:LOCALAPPDATA 'refract-fonts') $Name
    if (Test-Path $folder) { return }
    Write-Host "Downloading the font $Name into $folder"
    $ProgressPreference = 'SilentlyContinue'
    $archive = Join-Path ([IO.Path]::GetTempPath()) "refract-$Name.zip"
    Invoke-WebRequest $Url -OutFile $archive -UseBasicParsing
    if ((Get-FileHash $archive -Algorithm SHA256).Hash -ne $Sha256) { throw "$Url is not the file that was expected." }
    Add-Type -AssemblyName System.IO.Compression.FileSystem
    if (Test-Path "$folder.part") { Remove-Item "$folder.part" -Recurse }
    [IO.Compression.ZipFile]::ExtractToDirectory($archive, "$folder.part")
    Move-Item "$folder.part" $folder
    Remove-Item $archive
}

function Install-Dependencies {
    Install-Font inter https://github.com/rsms/inter/releases/download/v4.1/Inter-4.1.zip `
        9883fdd4a49d4fb66bd8177ba6625ef9a64aa45899767dde3d36aa425756b11e
    Install-Font jetbrains-mono https://github.com/JetBrains/JetBrainsMono/releases/download/v2.304/JetBrainsMono-2.304.zip `
        6f6376c6ed2960ea8a963cd7387ec9d76e3f629125bc33d1fdcd7eb7012f7bbf
    if (-not (Get-Command git -ErrorAction SilentlyContinue)) { Install-WithWinget Git.Git }
    if (-not (Get-Command cmake -ErrorAction SilentlyContinue)) { Install-WithWinget Kitware.CMake }
    if (-not (Get-Command msgfmt -ErrorAction SilentlyContinue)) { Install-WithWinget mlocati.GetText }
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
