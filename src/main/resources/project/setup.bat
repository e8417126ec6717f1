@echo off
rem Registers this project, its environments and the settings that it needs in your Apache Hop.
rem Run it again after the project has moved or gained an environment or a jar.
setlocal
chcp 65001 >nul
set "project=@PROJECT@"
for %%F in ("%~dp0.") do set "home=%%~fF"
set "log=%TEMP%\etl2hop-setup-%RANDOM%.log"

if not exist "%HOP_HOME%\hop-conf.bat" goto no_hop

set options=--project "%project%" --project-home "%home%" --project-keep-config-file
call :register project
if errorlevel 1 exit /b 1
echo Project %project%

for %%S in (@SETTINGS@) do (
  call :setting %%S
  if errorlevel 1 exit /b 1
)

for %%F in ("%home%\environments\*-config.json") do (
  call :environment "%%~nF"
  if errorlevel 1 exit /b 1
)

rem Java classes in pipelines see only lib\core.
del /q "%HOP_HOME%\lib\core\etl2hop.%project%.*.jar" >nul 2>&1
for %%J in ("%home%\lib\*.jar") do (
  copy /y "%%~J" "%HOP_HOME%\lib\core\etl2hop.%project%.%%~nxJ" >nul
  if errorlevel 1 exit /b 1
  echo Jar %%~nxJ
)
exit /b 0

:setting
set options=--project "%project%" --project-home "%home%" --project-keep-config-file --set-variable %1
call :register project
if errorlevel 1 exit /b 1
echo Setting %~1, for every project of this Hop
exit /b 0

:environment
set "name=%~1"
set "name=%name:~0,-7%"
set "files=${PROJECT_HOME}/environments/%name%"
set options=--environment "%project%-%name%" --environment-project "%project%" --environment-purpose "%name%" --environment-config-files "%files%-config.json,%files%-secrets.json"
call :register environment
if errorlevel 1 exit /b 1
echo Environment %project%-%name%
exit /b 0

rem Hop refuses to create what it has already.
:register
call "%HOP_HOME%\hop-conf.bat" --%1-create %options% >"%log%" 2>&1
if errorlevel 1 call "%HOP_HOME%\hop-conf.bat" --%1-modify %options% >"%log%" 2>&1
set result=%errorlevel%
if not %result%==0 type "%log%" 1>&2
del "%log%"
exit /b %result%

:no_hop
echo Set HOP_HOME to the folder of Apache Hop, which holds hop-conf.bat. 1>&2
exit /b 2
