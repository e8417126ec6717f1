@echo off
rem Runs a job by its name. Relative paths in the job start from the working folder.
setlocal
chcp 65001 >nul
set "project=@PROJECT@"
for %%F in ("%~dp0.") do set "home=%%~fF"

set entry=
for /f "usebackq tokens=1-4" %%A in ("%home%\job-list.txt") do (
  if "%~1"=="%%A" call :choose %%B %%C %%D
  if "%~1"=="%%B" call :choose %%B %%C %%D
)
if not defined entry goto usage
set parameters=--parameters "BASE_FOLDER=%CD:\=/%"

:argument
shift
if "%~1"=="" goto run
if "%~1"=="-e" goto environment
set "pair=%~1"
for /f "delims==" %%N in ("%pair%") do set "name=%%N"
if not "%name%"=="%pair%" goto parameter
rem Windows splits an unquoted NAME=VALUE into two arguments.
if "%~2"=="" goto usage
set "pair=%~1=%~2"
shift

:parameter
rem A job whose values differ from those of other jobs has variables of its own.
findstr /l /c:"\"%base%.%name%\"" "%home%\environments\*.json" >nul
if not errorlevel 1 set "pair=%base%.%pair%"
rem Java reads a backslash before the closing quote as an escape.
if "%pair:~-1%"=="\" set "pair=%pair%\"
set parameters=%parameters% --parameters "%pair%"
goto argument

:environment
set "environment=%~2"
shift
goto argument

:run
if not exist "%home%\environments\%environment%-config.json" goto no_environment
if not exist "%HOP_HOME%\hop-run.bat" goto no_hop
for %%J in ("%home%\lib\*.jar") do (
  fc /b "%%~J" "%HOP_HOME%\lib\core\etl2hop.%project%.%%~nxJ" >nul 2>&1
  if errorlevel 1 goto no_jar
)
rem Hop ends with 1 for every failure, so a job that has a code of its own leaves it in this file.
set "ETL2HOP_EXIT_FILE=%TEMP%\etl2hop-%base%-%RANDOM%%RANDOM%.exit"
rem Hop splits parameters at commas unless it is given another separator.
call "%HOP_HOME%\hop-run.bat" --runconfig local --environment "%project%-%environment%" --file "%home%/%entry%" --parameters-separator ~~~~ %parameters%
set status=%errorlevel%
if not exist "%ETL2HOP_EXIT_FILE%" exit /b %status%
set /p status=<"%ETL2HOP_EXIT_FILE%"
del "%ETL2HOP_EXIT_FILE%"
exit /b %status%

:choose
set "base=%1"
set "environment=%2"
set "entry=%3"
exit /b 0

:usage
echo Usage: run JOB [-e ENVIRONMENT] ["NAME=VALUE"]... 1>&2
echo Jobs: 1>&2
for /f "usebackq" %%A in ("%home%\job-list.txt") do echo   %%A 1>&2
exit /b 2

:no_environment
echo There is no environment %environment%. 1>&2
exit /b 2

:no_hop
echo Set HOP_HOME to the folder of Apache Hop, which holds hop-run.bat. 1>&2
exit /b 2

:no_jar
echo Hop does not have the current jars of this project: run setup.bat first. 1>&2
exit /b 2
