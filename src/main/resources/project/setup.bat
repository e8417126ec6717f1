@echo off
rem Registers this project, its environments and the settings that it needs in your Apache Hop.
rem Run it again after the project has moved or gained an environment or a jar.
setlocal
chcp 65001 >nul
set "project=@PROJECT@"
for %%F in ("%~dp0.") do set "home=%%~fF"
set "log=%TEMP%\etl2hop-setup-%RANDOM%.log"

if not "%home:,=%"=="%home%" goto comma
if not exist "%HOP_HOME%\hop-conf.bat" goto no_hop
set "config=%HOP_HOME%\config"
if defined HOP_CONFIG_FOLDER set "config=%HOP_CONFIG_FOLDER%"
if not exist "%config%" mkdir "%config%"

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

rem Hop 2.19 does not save --set-variable, and overwrites a change to its own file, so it changes a copy.
:setting
copy /y "%config%\hop-config.json" "%config%\etl2hop-new.json" >nul
if errorlevel 1 exit /b 1
call "%HOP_HOME%\hop-conf.bat" --config-file "%config%\etl2hop-new.json" --config-file-set-variables %1 >"%log%" 2>&1
call :check %errorlevel%
if errorlevel 1 exit /b 1
move /y "%config%\etl2hop-new.json" "%config%\hop-config.json" >nul
if errorlevel 1 exit /b 1
if exist "%config%\etl2hop-new.json.old" del "%config%\etl2hop-new.json.old"
echo Setting %~1, for every project of this Hop
exit /b 0

:environment
set "name=%~1"
set "name=%name:~0,-7%"
rem Git leaves the secrets out of a clone.
if not exist "%home%\environments\%name%-secrets.json" >"%home%\environments\%name%-secrets.json" echo { "variables": [] }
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
call :check %errorlevel%
exit /b %errorlevel%

:check
if not %1==0 type "%log%" 1>&2
del "%log%"
exit /b %1

:comma
echo Hop cannot open a project whose path has a comma. Rename or move this folder. 1>&2
exit /b 2

:no_hop
echo Set HOP_HOME to the folder of Apache Hop, which holds hop-conf.bat. 1>&2
exit /b 2
