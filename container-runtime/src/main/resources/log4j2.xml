<?xml version="1.0" encoding="UTF-8"?>
<!-- The default logging. Log4j prefers any log4j2.properties on the class path to this file. -->
<Configuration shutdownHook="disable">
  <Appenders>
    <Console name="log" target="SYSTEM_ERR">
      <PatternLayout pattern="%d{yy/MM/dd HH:mm:ss} %p %c{1}: %m%n%ex"/>
    </Console>
    <Console name="progress" target="SYSTEM_ERR">
      <PatternLayout pattern="%m%n"/>
    </Console>
  </Appenders>
  <Loggers>
    <Logger name="io.spindle.progress" level="info" additivity="false">
      <AppenderRef ref="progress"/>
    </Logger>
    <Logger name="org.apache.hadoop.util.NativeCodeLoader" level="error"/>
    <!-- It warns that its clean-up is skipped, which Spindle does itself. -->
    <Logger name="org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter" level="error"/>
    <Root level="warn">
      <AppenderRef ref="log"/>
    </Root>
  </Loggers>
</Configuration>
