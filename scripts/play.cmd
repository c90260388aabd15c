@echo off
rem Runs play.ps1, which the default execution policy would block. The policy itself stays as it is.
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0play.ps1" %*
