<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is Spotless's job; these rules are about meaning. -->
<module name="Checker">
  <module name="BeforeExecutionExclusionFileFilter">
    <property name="fileNamePattern" value="module-info\.java$"/>
  </module>
  <module name="FileLength"><property name="max" value="600"/></module>
  <!-- Every member needs Javadoc in the packages that the two libraries export, and only there. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="JavadocVariable|MissingJavadocMethod"/>
    <property name="files" value="^(?!.*water-(core|gl).src.main.*\W(water|wave|spectrum|grid|place|weather|buoyancy|gl|material|mesh|shader|uniform|view)\W\w+\.java$)"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"><property name="allowStaticMemberImports" value="true"/></module>
    <module name="ConstantName"/>
    <module name="DefaultComesLast"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodLength"><property name="max" value="80"/></module>
    <module name="MethodName"><property name="format" value="^([a-z][a-zA-Z0-9]*|gl\w+i_v)$"/></module>
    <module name="JavadocVariable"><property name="accessModifiers" value="public"/></module>
    <module name="MissingJavadocMethod"><property name="scope" value="protected"/></module>
    <module name="MissingJavadocType"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="OneStatementPerLine"/>
    <module name="OneTopLevelClass"/>
    <module name="ParameterName"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
  </module>
</module>
