package io.spindle.codec;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;

/** A stream that finds classes, and the interfaces of proxies, where the application has them. */
public class ApplicationObjects extends ObjectInputStream {
  private final ClassLoader classLoader;

  public ApplicationObjects(InputStream source, ClassLoader classLoader) throws IOException {
    super(source);
    this.classLoader = classLoader;
  }

  @Override
  protected Class<?> resolveClass(ObjectStreamClass type)
      throws IOException, ClassNotFoundException {
    try {
      return Class.forName(type.getName(), false, classLoader);
    } catch (ClassNotFoundException e) {
      return super.resolveClass(type); // Knows the primitive types.
    }
  }

  @Override
  @SuppressWarnings("deprecation") // The stream needs the class, not an instance.
  protected Class<?> resolveProxyClass(String[] names) throws ClassNotFoundException {
    Class<?>[] interfaces = new Class<?>[names.length];
    ClassLoader home = classLoader;
    for (int i = 0; i < names.length; i++) {
      interfaces[i] = Class.forName(names[i], false, classLoader);
      // Only its own loader can implement an interface that is not public.
      home =
          Modifier.isPublic(interfaces[i].getModifiers()) ? home : interfaces[i].getClassLoader();
    }
    return Proxy.getProxyClass(home, interfaces);
  }
}
