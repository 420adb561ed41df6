package com.example.jobs;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * One context for many tests. Each line of standard input is a call, which gets a thread of its
 * own: an id, a class of this package, a marker directory, a method and its arguments, with tabs
 * between. The answer is a line with the id and the result. Calls with one directory share an
 * instance.
 */
public final class Session {
  private final Map<String, Object> instances = new HashMap<>();
  private final JavaSparkContext context;

  private Session(JavaSparkContext context) {
    this.context = context;
  }

  public static void main(String[] args) throws IOException {
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
      Session session = new Session(context);
      var calls = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
      for (String line = calls.readLine(); line != null; line = calls.readLine()) {
        String[] call = line.split("\t", -1);
        Thread thread =
            new Thread(
                () -> System.out.println(call[0] + "\t" + session.answer(call).replace('\n', ' ')));
        thread.setDaemon(true);
        thread.start();
      }
    }
  }

  private String answer(String[] call) {
    try {
      Object target = instance(call[1], call[2]);
      Object[] arguments = Arrays.copyOfRange(call, 4, call.length, Object[].class);
      Class<?>[] types =
          Collections.nCopies(arguments.length, String.class).toArray(Class<?>[]::new);
      Method method = target.getClass().getDeclaredMethod(call[3], types);
      return String.valueOf(method.invoke(target, arguments));
    } catch (ReflectiveOperationException e) {
      return "failed: " + (e instanceof InvocationTargetException ? e.getCause() : e);
    }
  }

  private synchronized Object instance(String name, String directory)
      throws ReflectiveOperationException {
    String key = name + directory;
    if (!instances.containsKey(key)) {
      instances.put(
          key,
          Class.forName(Session.class.getPackageName() + "." + name)
              .getDeclaredConstructor(JavaSparkContext.class, Markers.class)
              .newInstance(context, new Markers(directory)));
    }
    return instances.get(key);
  }
}
