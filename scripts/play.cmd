@echo off
rem Runs play.ps1, which the default execution policy would block. The policy itself stays as it is.
setlocal
rem What PowerShell 7 leaves in this would hide the modules of Windows PowerShell.
set "PSModulePath="
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0play.ps1" %*
