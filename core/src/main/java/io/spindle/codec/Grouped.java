package io.spindle.codec;

import java.io.Serializable;
import java.util.Collection;

/** The values of one key, in memory or not. They decode as a {@link Group}. */
public interface Grouped<V> extends Collection<V>, Serializable {}
