<EML xmlns="http://www.opengis.net/eml/0.0.1" xmlns:fes="http://www.opengis.net/fes/2.0">
  <SimplePatterns>
    <SimplePattern patternID="worn" inputName="input">
      <SelectFunctions>
        <SelectFunction newEventName="" outputName="worn">
          <SelectProperty propertyName="input/doubleValue"/>
        </SelectFunction>
      </SelectFunctions>
      <Guard>
        <fes:Filter>
          <fes:PropertyIsGreaterThan>
            <fes:Function name="predict">
              <fes:Literal>wear</fes:Literal>
              <fes:ValueReference>input/doubleValue</fes:ValueReference>
            </fes:Function>
            <fes:Literal>0.5</fes:Literal>
          </fes:PropertyIsGreaterThan>
        </fes:Filter>
      </Guard>
      <PropertyRestrictions/>
    </SimplePattern>
  </SimplePatterns>
  <ComplexPatterns/>
  <TimerPatterns/>
  <RepetitivePatterns/>
</EML>
