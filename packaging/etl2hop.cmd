@echo off
rem Runs etl2hop from an unpacked archive.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -Xmx1g "-Detl2hop.home=%~dp0." %ETL2HOP_JAVA_OPTS% -jar "%~dp0etl2hop.jar" %*
exit /b %ERRORLEVEL%
