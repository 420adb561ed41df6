package io.spindle.task;

/**
 * Names one attempt at one partition of a stage.
 *
 * @param taskId unique among the application's task attempts
 * @param attempt how many attempts at this partition came before, in this stage attempt
 */
public record TaskIdentity(
    long taskId, int stageId, int stageAttempt, int partition, int partitionCount, int attempt) {}
