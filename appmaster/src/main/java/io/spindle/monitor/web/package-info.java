/**
 * Serves views: as one page that draws them in the browser, as Spark's REST API, and as Prometheus
 * metrics. Start at {@link WebServer}. Nothing here changes an application.
 */
@NullMarked
package io.spindle.monitor.web;

import org.jspecify.annotations.NullMarked;
