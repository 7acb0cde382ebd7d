package org.fovea.tribuo.internal;

import com.google.protobuf.Any;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.oracle.labs.mlrg.olcut.config.protobuf.protos.RootProvenanceProto;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tribuo.Model;
import org.tribuo.protos.core.ModelDataProto;
import org.tribuo.protos.core.ModelProto;
import org.tribuo.provenance.ModelProvenance;
import org.tribuo.provenance.impl.EmptyDatasetProvenance;
import org.tribuo.provenance.impl.EmptyTrainerProvenance;

/**
 * Tribuo's protobuf, made safe to read. Tribuo loads whatever classes a message names, also in its provenance, and some
 * of its models hold Java serialisation. So every name is checked against a list first, and provenance is never stored.
 */
final class SafeProto {
    private static final int DEEPEST = 32;
    private static final Set<String> CLASSES = Stream.of(
                    "CategoricalIDInfo",
                    "ImmutableFeatureMap",
                    "RealIDInfo",
                    "classification.ImmutableLabelInfo",
                    "classification.Label",
                    "classification.ensemble.VotingCombiner",
                    "classification.libsvm.LibSVMClassificationModel",
                    "classification.mnb.MultinomialNaiveBayesModel",
                    "common.nearest.KNNModel",
                    "common.tree.LeafNode",
                    "common.tree.SplitNode",
                    "common.tree.TreeModel",
                    "math.distance.L2Distance",
                    "math.la.DenseSparseMatrix",
                    "math.la.DenseVector",
                    "math.la.SparseVector",
                    "math.neighbour.bruteforce.NeighboursBruteForceFactory",
                    "math.neighbour.kdtree.KDTreeFactory",
                    "regression.ImmutableRegressionInfo",
                    "regression.Regressor",
                    "regression.Regressor$DimensionTuple",
                    "regression.rtree.IndependentRegressionTreeModel")
            .map(name -> "org.tribuo." + name)
            .collect(Collectors.toUnmodifiableSet());
    private static final Map<String, Message> MESSAGES = Stream.<Message>of(
                    org.tribuo.protos.core.CategoricalIDInfoProto.getDefaultInstance(),
                    org.tribuo.protos.core.ImmutableFeatureMapProto.getDefaultInstance(),
                    org.tribuo.protos.core.RealIDInfoProto.getDefaultInstance(),
                    org.tribuo.classification.protos.ImmutableLabelInfoProto.getDefaultInstance(),
                    org.tribuo.classification.protos.LabelProto.getDefaultInstance(),
                    org.tribuo.classification.libsvm.protos.LibSVMClassificationModelProto.getDefaultInstance(),
                    org.tribuo.classification.mnb.protos.MultinomialNaiveBayesProto.getDefaultInstance(),
                    org.tribuo.common.nearest.protos.KNNModelProto.getDefaultInstance(),
                    org.tribuo.common.tree.protos.LeafNodeProto.getDefaultInstance(),
                    org.tribuo.common.tree.protos.SplitNodeProto.getDefaultInstance(),
                    org.tribuo.common.tree.protos.TreeModelProto.getDefaultInstance(),
                    org.tribuo.math.protos.BruteForceFactoryProto.getDefaultInstance(),
                    org.tribuo.math.protos.KDTreeFactoryProto.getDefaultInstance(),
                    org.tribuo.math.protos.DenseTensorProto.getDefaultInstance(),
                    org.tribuo.math.protos.SparseTensorProto.getDefaultInstance(),
                    org.tribuo.regression.protos.DimensionTupleProto.getDefaultInstance(),
                    org.tribuo.regression.protos.ImmutableRegressionInfoProto.getDefaultInstance(),
                    org.tribuo.regression.protos.RegressorProto.getDefaultInstance(),
                    org.tribuo.regression.rtree.protos.IndependentRegressionTreeModelProto.getDefaultInstance())
            .collect(Collectors.toUnmodifiableMap(
                    message -> "type.googleapis.com/"
                            + message.getDescriptorForType().getFullName(),
                    message -> message));

    private SafeProto() {}

    /** The same model always gives the same text. */
    static String write(Model<?> model) {
        return Base64.getEncoder()
                .encodeToString(checked(model.serialize(), RootProvenanceProto.getDefaultInstance(), 0)
                        .toByteArray());
    }

    /** Throws an IllegalArgumentException. */
    static Model<?> read(String text) {
        ModelProvenance none = new ModelProvenance(
                Model.class.getName(),
                OffsetDateTime.ofInstant(Instant.EPOCH, ZoneOffset.UTC),
                new EmptyDatasetProvenance(),
                new EmptyTrainerProvenance());
        try {
            return Model.deserialize((ModelProto) checked(
                    ModelProto.parseFrom(Base64.getDecoder().decode(text)),
                    Model.PROVENANCE_SERIALIZER.serializeToProto(
                            com.oracle.labs.mlrg.olcut.provenance.ProvenanceUtil.marshalProvenance(none)),
                    0));
        } catch (InvalidProtocolBufferException | IllegalStateException | ClassCastException e) {
            throw new IllegalArgumentException("its Tribuo data are damaged", e);
        }
    }

    /** A copy with only known fields and the given provenance. */
    private static Message checked(Message message, RootProvenanceProto provenance, int depth) {
        if (depth > DEEPEST) {
            throw new IllegalArgumentException("its Tribuo data are nested too deep");
        }
        if (message instanceof Any packed) {
            return packed.getTypeUrl().isEmpty()
                    ? Any.getDefaultInstance()
                    : Any.pack(checked(unpack(packed), provenance, depth + 1));
        }
        Message own = message instanceof ModelDataProto data
                ? data.toBuilder().clearProvenance().build()
                : message;
        Message.Builder copy = own.newBuilderForType();
        for (Map.Entry<FieldDescriptor, Object> field : own.getAllFields().entrySet()) {
            FieldDescriptor name = field.getKey();
            if (name.getName().equals("class_name")
                    && !CLASSES.contains(field.getValue().toString())
                    && !field.getValue().equals(MeanCombiner.class.getName())) {
                throw refusal(field.getValue());
            }
            if (name.getName().equals("num_threads")) {
                copy.setField(name, 1);
            } else if (name.getJavaType() != FieldDescriptor.JavaType.MESSAGE) {
                copy.setField(name, field.getValue());
            } else if (field.getValue() instanceof List<?> members) {
                members.forEach(
                        member -> copy.addRepeatedField(name, checked((Message) member, provenance, depth + 1)));
            } else {
                copy.setField(name, checked((Message) field.getValue(), provenance, depth + 1));
            }
        }
        return (copy instanceof ModelDataProto.Builder data ? data.setProvenance(provenance) : copy).build();
    }

    private static Message unpack(Any packed) {
        Message type = MESSAGES.get(packed.getTypeUrl());
        if (type == null) {
            throw refusal(packed.getTypeUrl());
        }
        try {
            return type.getParserForType().parseFrom(packed.getValue());
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalArgumentException("its Tribuo data are damaged", e);
        }
    }

    private static IllegalArgumentException refusal(Object name) {
        return new IllegalArgumentException(
                "it names " + name.toString().replaceAll("(?s)(?<=.{100}).*|\\p{Cc}", "") + ", which a model may not");
    }
}
