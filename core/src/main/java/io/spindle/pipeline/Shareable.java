package io.spindle.pipeline;

import java.io.Serializable;

/**
 * An engine class that never changes on an executor. A stage made only of such objects and
 * immutable user code is deserialized once per executor rather than once per task.
 */
public interface Shareable extends Serializable {}
