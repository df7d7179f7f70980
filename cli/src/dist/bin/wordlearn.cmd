@echo off
rem Runs wordlearn on Java 17 or later. JAVA_HOME picks the Java, and WORDLEARN_OPTS adds JVM flags such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "FLAGS="
for %%c in (sweep paper embed) do if "%~1"=="%%c" set FLAGS="@%~dp0lanes.options"
"%JAVA%" %FLAGS% %WORDLEARN_OPTS% -jar "%~dp0..\lib\wordlearn.jar" %*
exit /b %ERRORLEVEL%
