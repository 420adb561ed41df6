package io.spindle.monitor.tally;

import io.spindle.monitor.view.Views;

/** The changing state of one thing. */
interface Tally {
  void publish(Views views);
}
