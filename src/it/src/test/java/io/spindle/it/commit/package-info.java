/** Fails every operation of every kind of write in turn, and checks what the table then is. */
package io.spindle.it.commit;
