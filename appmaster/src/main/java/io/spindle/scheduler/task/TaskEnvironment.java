package io.spindle.scheduler.task;

import io.spindle.conf.Settings;

/** What every task set shares. */
record TaskEnvironment(
    Settings settings, Clock clock, Slots slots, FailureTally applicationFailures) {}
