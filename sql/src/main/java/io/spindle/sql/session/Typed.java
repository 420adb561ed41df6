package io.spindle.sql.session;

import io.spindle.error.Unchecked;
import io.spindle.lineage.Node;
import io.spindle.sql.analyze.Conforming;
import io.spindle.sql.analyze.Relation;
import io.spindle.sql.encode.Codec;
import io.spindle.sql.encode.RowCodec;
import io.spindle.sql.plan.Lists;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/**
 * A relation whose rows are read as objects.
 *
 * @param codec null for rows, whose schema is then only worked out when it is needed
 */
public record Typed<T>(Session session, Relation relation, @Nullable Codec<T> codec) {
  public Codec<T> encoder() {
    return codec != null ? codec : Unchecked.cast(new RowCodec(relation.schema()));
  }

  /** The relation with exactly the columns that the encoder reads. */
  public Relation shaped() {
    return codec == null || codec instanceof RowCodec
        ? relation
        : Conforming.forObjects(session.steps(), relation, codec.type());
  }

  public List<T> collect() {
    return decode(Actions.collect(session, shaped()));
  }

  public List<T> tail(int count) {
    return decode(Actions.tail(session, shaped(), count));
  }

  private List<T> decode(List<Row> rows) {
    return codec == null ? Unchecked.cast(rows) : Lists.map(rows, codec::fromRow);
  }

  public Iterator<T> iterate() {
    return RowStreams.map(Actions.iterate(session, shaped()), encoder()::fromRow);
  }

  public Node<T> records() {
    return Actions.records(session, shaped(), encoder()::fromRow);
  }
}
