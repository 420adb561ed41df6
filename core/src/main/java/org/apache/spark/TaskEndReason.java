package org.apache.spark;

/** Why a task ended: {@link Success$} or a {@link TaskFailedReason}. */
public interface TaskEndReason {}
