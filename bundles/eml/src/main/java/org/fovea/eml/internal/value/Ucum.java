package org.fovea.eml.internal.value;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fhir.ucum.BaseUnit;
import org.fhir.ucum.DefinedUnit;
import org.fhir.ucum.ExpressionParser;
import org.fhir.ucum.Factor;
import org.fhir.ucum.Operator;
import org.fhir.ucum.Symbol;
import org.fhir.ucum.Term;
import org.fhir.ucum.UcumException;
import org.fhir.ucum.UcumModel;
import org.fhir.ucum.Unit;
import org.fhir.ucum.definitions.XmlDefinitionsParser;

/**
 * Takes UCUM's grammar and table from the library. The arithmetic is done here, since the library's rounds to the digits
 * that were written, and does not convert the temperatures that have an offset.
 */
final class Ucum {
    private static final Map<String, Scale> OWN = Map.of(
            "Cel", Scale.temperature("273.15", 1, 1),
            "[degF]", Scale.temperature("459.67", 5, 9),
            "[degRe]", Scale.temperature("218.52", 5, 4),
            "g", Scale.of("0.001", "kg"),
            "mol", Scale.of("1", "mol"));
    private static final UcumModel MODEL = load();

    private Ucum() {}

    private static UcumModel load() {
        try (InputStream table = UcumModel.class.getResourceAsStream("/ucum-essence.xml")) {
            return new XmlDefinitionsParser().parse(table);
        } catch (IOException | UcumException e) {
            throw new IllegalStateException("the table of units cannot be read", e);
        }
    }

    /** Empty for what is not UCUM, and for units that are no multiple of base units, such as decibels. */
    static Optional<Scale> scale(String code) {
        try {
            Scale scale = scale(new ExpressionParser(MODEL).parse(code));
            double factor = scale.toBase(BigDecimal.ONE).doubleValue();
            return factor > 1e-100 && factor < 1e100 ? Optional.of(scale) : Optional.empty();
        } catch (UcumException | RuntimeException e) {
            return Optional.empty();
        }
    }

    private static Scale scale(Term whole) throws UcumException {
        List<Scale> factors = new ArrayList<>();
        Scale product = Scale.ONE;
        int power = 1;
        for (Term term = whole; term != null; term = term.getTerm()) {
            Scale factor = factor(term);
            product = product.times(factor, power);
            if (!factor.equals(Scale.ONE)) {
                factors.add(factor);
            }
            power = term.getOp() == Operator.DIVISION ? -1 : 1;
        }
        // A temperature keeps its offset if only annotations stand beside it.
        boolean alone = factors.size() == 1 && factors.get(0).dimension().equals(product.dimension());
        return alone && factors.get(0).offset().signum() != 0 ? factors.get(0) : product;
    }

    private static Scale factor(Term term) throws UcumException {
        if (term.getComp() instanceof Term inner) {
            return scale(inner);
        }
        if (term.getComp() instanceof Factor factor) {
            return Scale.of(String.valueOf(factor.getValue()), "");
        }
        if (!(term.getComp() instanceof Symbol symbol)) {
            return Scale.ONE;
        }
        Scale unit = atom(symbol.getUnit());
        if (symbol.hasPrefix()) {
            BigDecimal prefix = new BigDecimal(symbol.getPrefix().getValue().asDecimal());
            unit = new Scale(
                    unit.numerator().multiply(prefix),
                    unit.denominator(),
                    unit.offset().divide(prefix, Quantity.PRECISION),
                    unit.dimension());
        }
        return symbol.getExponent() == 1 ? unit : Scale.ONE.times(unit, symbol.getExponent());
    }

    private static Scale atom(Unit unit) throws UcumException {
        Scale own = OWN.get(unit.getCode());
        if (own != null) {
            return own;
        }
        if (unit instanceof BaseUnit) {
            return Scale.of("1", unit.getCode());
        }
        DefinedUnit defined = (DefinedUnit) unit;
        if (defined.isSpecial()) {
            throw new UcumException(unit.getCode() + " is not linear");
        }
        Term definition = new ExpressionParser(MODEL).parse(defined.getValue().getUnit());
        return Scale.of(defined.getValue().getValue().asDecimal(), "").times(scale(definition), 1);
    }
}
