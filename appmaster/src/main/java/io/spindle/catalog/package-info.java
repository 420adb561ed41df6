/** The list of all settings, {@link SettingCatalog}, for checks at submission and for reference. */
@NullMarked
package io.spindle.catalog;

import org.jspecify.annotations.NullMarked;
