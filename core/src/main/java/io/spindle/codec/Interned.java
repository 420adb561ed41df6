package io.spindle.codec;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a Serializable, immutable class of which one value is shared by very many records, such as
 * their schema. A record names it by a number, as it does its class.
 *
 * <p>An interface would change the class's serialVersionUID, and so lock users out of their files.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Interned {}
