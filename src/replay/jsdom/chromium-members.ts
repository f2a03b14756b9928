// Written by scripts/chromium-members.ts from Chromium 156. members.ts reads it.
export const CHROMIUM_MEMBERS = {
  window: `
    Object(1 Function(1 Array(1 Number(1 parseFloat(1 parseInt(2 Infinity=Infinity NaN=NaN undefined Boolean(1 String(1
    Symbol(0 Date(7 Promise(1 RegExp(2 Error(1 AggregateError(2 EvalError(1 RangeError(1 ReferenceError(1 SyntaxError(1
    TypeError(1 URIError(1 SuppressedError(3 globalThis JSON Math Intl ArrayBuffer(1 Atomics Uint8Array(3 Int8Array(3
    Uint16Array(3 Int16Array(3 Uint32Array(3 Int32Array(3 BigUint64Array(3 BigInt64Array(3 Uint8ClampedArray(3
    Float32Array(3 Float64Array(3 Float16Array(3 DataView(1 Map(0 BigInt(1 Set(0 Iterator(0 WeakMap(0 WeakSet(0 Proxy(2
    Reflect FinalizationRegistry(1 WeakRef(1 DisposableStack(0 AsyncDisposableStack(0 decodeURI(1 decodeURIComponent(1
    encodeURI(1 encodeURIComponent(1 escape(1 unescape(1 eval(1 isFinite(1 isNaN(1 console Option(0 Image(0 Audio(0
    webkitURL(1 webkitRTCPeerConnection(0 webkitMediaStream(0 WebKitMutationObserver(1 WebKitCSSMatrix(0 FeaturePolicy(0
    XPathResult(0 XPathExpression(0 XPathEvaluator(0 XMLSerializer(0 XMLHttpRequestUpload(0 XMLHttpRequestEventTarget(0
    XMLHttpRequest(0 XMLDocument(0 WritableStreamDefaultWriter(1 WritableStreamDefaultController(0 WritableStream(0
    Worker(1 WindowControlsOverlayGeometryChangeEvent(2 WindowControlsOverlay(0 Window(0 WheelEvent(1 WebSocket(1
    WebGLVertexArrayObject(0 WebGLUniformLocation(0 WebGLTransformFeedback(0 WebGLTexture(0 WebGLSync(0
    WebGLShaderPrecisionFormat(0 WebGLShader(0 WebGLSampler(0 WebGLRenderingContext(0 WebGLRenderbuffer(0 WebGLQuery(0
    WebGLProgram(0 WebGLObject(0 WebGLFramebuffer(0 WebGLContextEvent(1 WebGLBuffer(0 WebGLActiveInfo(0
    WebGL2RenderingContext(0 WaveShaperNode(1 VisualViewport(0 VisibilityStateEntry(0
    VirtualKeyboardGeometryChangeEvent(1 ViewTransitionTypeSet(0 ViewTransition(0 ViewTimeline(0 VideoPlaybackQuality(0
    VideoFrame(1 VideoColorSpace(0 ValidityState(0 VTTCue(3 UserActivation(0 URLSearchParams(0 URLPattern(0 URL(1
    UIEvent(1 TrustedTypePolicyFactory(0 TrustedTypePolicy(0 TrustedScriptURL(0 TrustedScript(0 TrustedHTML(0
    TreeWalker(0 TransitionEvent(1 TransformStreamDefaultController(0 TransformStream(0 TrackEvent(1 TouchList(0
    TouchEvent(1 Touch(1 ToggleEvent(1 TimeRanges(0 TextUpdateEvent(1 TextTrackList(0 TextTrackCueList(0 TextTrackCue(0
    TextTrack(0 TextMetrics(0 TextFormatUpdateEvent(1 TextFormat(0 TextEvent(0 TextEncoderStream(0 TextEncoder(0
    TextDecoderStream(0 TextDecoder(0 Text(0 TaskSignal(0 TaskPriorityChangeEvent(2 TaskController(0
    TaskAttributionTiming(0 SyncManager(0 Subscriber(0 SubmitEvent(1 StyleSheetList(0 StyleSheet(0
    StylePropertyMapReadOnly(0 StylePropertyMap(0 StorageEvent(1 Storage(0 StereoPannerNode(1 StaticRange(1
    SourceBufferList(0 SourceBuffer(0 ShadowRoot(0 Selection(0 SecurityPolicyViolationEvent(1 ScrollTimeline(0
    ScriptProcessorNode(0 ScreenOrientation(0 Screen(0 Scheduling(0 Scheduler(0 SVGViewElement(0 SVGUseElement(0
    SVGUnitTypes(0 SVGTransformList(0 SVGTransform(0 SVGTitleElement(0 SVGTextPositioningElement(0 SVGTextPathElement(0
    SVGTextElement(0 SVGTextContentElement(0 SVGTSpanElement(0 SVGSymbolElement(0 SVGSwitchElement(0 SVGStyleElement(0
    SVGStringList(0 SVGStopElement(0 SVGSetElement(0 SVGScriptElement(0 SVGSVGElement(0 SVGRectElement(0 SVGRect(0
    SVGRadialGradientElement(0 SVGPreserveAspectRatio(0 SVGPolylineElement(0 SVGPolygonElement(0 SVGPointList(0
    SVGPoint(0 SVGPatternElement(0 SVGPathElement(0 SVGNumberList(0 SVGNumber(0 SVGMetadataElement(0 SVGMatrix(0
    SVGMaskElement(0 SVGMarkerElement(0 SVGMPathElement(0 SVGLinearGradientElement(0 SVGLineElement(0 SVGLengthList(0
    SVGLength(0 SVGImageElement(0 SVGGraphicsElement(0 SVGGradientElement(0 SVGGeometryElement(0 SVGGElement(0
    SVGForeignObjectElement(0 SVGFilterElement(0 SVGFETurbulenceElement(0 SVGFETileElement(0 SVGFESpotLightElement(0
    SVGFESpecularLightingElement(0 SVGFEPointLightElement(0 SVGFEOffsetElement(0 SVGFEMorphologyElement(0
    SVGFEMergeNodeElement(0 SVGFEMergeElement(0 SVGFEImageElement(0 SVGFEGaussianBlurElement(0 SVGFEFuncRElement(0
    SVGFEFuncGElement(0 SVGFEFuncBElement(0 SVGFEFuncAElement(0 SVGFEFloodElement(0 SVGFEDropShadowElement(0
    SVGFEDistantLightElement(0 SVGFEDisplacementMapElement(0 SVGFEDiffuseLightingElement(0 SVGFEConvolveMatrixElement(0
    SVGFECompositeElement(0 SVGFEComponentTransferElement(0 SVGFEColorMatrixElement(0 SVGFEBlendElement(0
    SVGEllipseElement(0 SVGElement(0 SVGDescElement(0 SVGDefsElement(0 SVGComponentTransferFunctionElement(0
    SVGClipPathElement(0 SVGCircleElement(0 SVGAnimationElement(0 SVGAnimatedTransformList(0 SVGAnimatedString(0
    SVGAnimatedRect(0 SVGAnimatedPreserveAspectRatio(0 SVGAnimatedNumberList(0 SVGAnimatedNumber(0
    SVGAnimatedLengthList(0 SVGAnimatedLength(0 SVGAnimatedInteger(0 SVGAnimatedEnumeration(0 SVGAnimatedBoolean(0
    SVGAnimatedAngle(0 SVGAnimateTransformElement(0 SVGAnimateMotionElement(0 SVGAnimateElement(0 SVGAngle(0
    SVGAElement(0 Response(0 ResizeObserverSize(0 ResizeObserverEntry(0 ResizeObserver(1 Request(1 ReportingObserver(1
    ReportBody(0 ReadableStreamDefaultReader(1 ReadableStreamDefaultController(0 ReadableStreamBYOBRequest(0
    ReadableStreamBYOBReader(1 ReadableStream(0 ReadableByteStreamController(0 Range(0 RadioNodeList(0 RTCTrackEvent(2
    RTCStatsReport(0 RTCSessionDescription(0 RTCSctpTransport(0 RTCRtpTransceiver(0 RTCRtpSender(0 RTCRtpReceiver(0
    RTCPeerConnectionIceEvent(1 RTCPeerConnectionIceErrorEvent(2 RTCPeerConnection(0 RTCIceTransport(0 RTCIceCandidate(0
    RTCErrorEvent(2 RTCError(1 RTCEncodedVideoFrame(1 RTCEncodedAudioFrame(1 RTCDtlsTransport(0 RTCDataChannelEvent(2
    RTCDTMFToneChangeEvent(1 RTCDTMFSender(0 RTCCertificate(0 PromiseRejectionEvent(2 ProgressEvent(1
    ProcessingInstruction(0 PopStateEvent(1 PointerEvent(1 PluginArray(0 Plugin(0 PictureInPictureWindow(0
    PictureInPictureEvent(2 PermissionsPolicy(0 Permissions(0 PermissionStatus(0 PeriodicWave(1
    PerformanceTimingConfidence(0 PerformanceTiming(0 PerformanceSoftNavigation(0 PerformanceServerTiming(0
    PerformanceResourceTiming(0 PerformancePaintTiming(0 PerformanceObserverEntryList(0 PerformanceObserver(1
    PerformanceNavigationTiming(0 PerformanceNavigation(0 PerformanceMeasure(0 PerformanceMark(1
    PerformanceLongTaskTiming(0 PerformanceEventTiming(0 PerformanceEntry(0 PerformanceElementTiming(0 Performance(0
    Path2D(0 PannerNode(1 PageTransitionEvent(1 PageRevealEvent(1 OverconstrainedError(1 OscillatorNode(1
    OffscreenCanvasRenderingContext2D(0 OffscreenCanvas(2 OfflineAudioContext(1 OfflineAudioCompletionEvent(2
    Observable(1 NodeList(0 NodeIterator(0 NodeFilter(0 Node(0 NetworkInformation(0 NavigatorUAData(0 Navigator(0
    NavigationTransition(0 NavigationPrecommitController(0 NavigationHistoryEntry(0 NavigationDestination(0
    NavigationCurrentEntryChangeEvent(2 NavigationActivation(0 Navigation(0 NavigateEvent(2 NamedNodeMap(0
    MutationRecord(0 MutationObserver(1 MouseEvent(1 MimeTypeArray(0 MimeType(0 MessagePort(0 MessageEvent(1
    MessageChannel(0 MediaStreamTrackVideoStats(0 MediaStreamTrackProcessor(1 MediaStreamTrackGenerator(1
    MediaStreamTrackEvent(2 MediaStreamTrackAudioStats(0 MediaStreamTrack(0 MediaStreamEvent(1
    MediaStreamAudioSourceNode(2 MediaStreamAudioDestinationNode(1 MediaStream(0 MediaSourceHandle(0 MediaSource(0
    MediaRecorder(1 MediaQueryListEvent(1 MediaQueryList(0 MediaList(0 MediaError(0 MediaEncryptedEvent(1
    MediaElementAudioSourceNode(2 MediaCapabilities(0 MathMLElement(0 Location(0 LayoutShiftAttribution(0 LayoutShift(0
    LargestContentfulPaint(0 KeyframeEffect(1 KeyboardEvent(1 IntersectionObserverEntry(0 IntersectionObserver(1
    InterestEvent(1 InteractionContentfulPaint(0 InputEvent(1 InputDeviceInfo(0 InputDeviceCapabilities(0 Ink(0
    ImageData(2 ImageBitmapRenderingContext(0 ImageBitmap(0 IdleDeadline(0 IIRFilterNode(2 IDBVersionChangeEvent(1
    IDBTransaction(0 IDBRequest(0 IDBRecord(0 IDBOpenDBRequest(0 IDBObjectStore(0 IDBKeyRange(0 IDBIndex(0 IDBFactory(0
    IDBDatabase(0 IDBCursorWithValue(0 IDBCursor(0 History(0 HighlightRegistry(0 Highlight(0 Headers(0 HashChangeEvent(1
    HTMLVideoElement(0 HTMLUnknownElement(0 HTMLUListElement(0 HTMLTrackElement(0 HTMLTitleElement(0 HTMLTimeElement(0
    HTMLTextAreaElement(0 HTMLTemplateElement(0 HTMLTableSectionElement(0 HTMLTableRowElement(0 HTMLTableElement(0
    HTMLTableColElement(0 HTMLTableCellElement(0 HTMLTableCaptionElement(0 HTMLStyleElement(0 HTMLSpanElement(0
    HTMLSourceElement(0 HTMLSlotElement(0 HTMLSelectedContentElement(0 HTMLSelectElement(0 HTMLScriptElement(0
    HTMLQuoteElement(0 HTMLProgressElement(0 HTMLPreElement(0 HTMLPictureElement(0 HTMLParamElement(0
    HTMLParagraphElement(0 HTMLOutputElement(0 HTMLOptionsCollection(0 HTMLOptionElement(0 HTMLOptGroupElement(0
    HTMLObjectElement(0 HTMLOListElement(0 HTMLModElement(0 HTMLMeterElement(0 HTMLMetaElement(0 HTMLMenuElement(0
    HTMLMediaElement(0 HTMLMarqueeElement(0 HTMLMapElement(0 HTMLLinkElement(0 HTMLLegendElement(0 HTMLLabelElement(0
    HTMLLIElement(0 HTMLInputElement(0 HTMLImageElement(0 HTMLIFrameElement(0 HTMLHtmlElement(0 HTMLHeadingElement(0
    HTMLHeadElement(0 HTMLHRElement(0 HTMLFrameSetElement(0 HTMLFrameElement(0 HTMLFormElement(0
    HTMLFormControlsCollection(0 HTMLFontElement(0 HTMLFieldSetElement(0 HTMLEmbedElement(0 HTMLElement(0 HTMLDocument(0
    HTMLDivElement(0 HTMLDirectoryElement(0 HTMLDialogElement(0 HTMLDetailsElement(0 HTMLDataListElement(0
    HTMLDataElement(0 HTMLDListElement(0 HTMLCollection(0 HTMLCanvasElement(0 HTMLButtonElement(0 HTMLBodyElement(0
    HTMLBaseElement(0 HTMLBRElement(0 HTMLAudioElement(0 HTMLAreaElement(0 HTMLAnchorElement(0 HTMLAllCollection(0
    GeolocationPositionError(0 GeolocationPosition(0 GeolocationCoordinates(0 Geolocation(0 GamepadHapticActuator(0
    GamepadEvent(1 GamepadButton(0 Gamepad(0 GainNode(1 FormDataEvent(2 FormData(0 FontFaceSetLoadEvent(1 FontFaceSet(0
    FontFace(2 FocusEvent(1 FileReader(0 FileList(0 File(2 External(0 EventTarget(0 EventSource(1 EventCounts(0 Event(1
    ErrorEvent(1 EncodedVideoChunk(1 EncodedAudioChunk(1 ElementInternals(0 Element(0 EditContext(0
    DynamicsCompressorNode(1 DragEvent(1 DocumentType(0 DocumentTimeline(0 DocumentFragment(0 Document(0
    DelegatedInkTrailPresenter(0 DelayNode(1 DecompressionStream(1 DataTransferItemList(0 DataTransferItem(0
    DataTransfer(0 DOMTokenList(0 DOMStringMap(0 DOMStringList(0 DOMRectReadOnly(0 DOMRectList(0 DOMRect(0 DOMQuad(0
    DOMPointReadOnly(0 DOMPoint(0 DOMParser(0 DOMMatrixReadOnly(0 DOMMatrix(0 DOMImplementation(0 DOMException(0
    DOMError(1 CustomStateSet(0 CustomEvent(1 CustomElementRegistry(0 Crypto(0 CountQueuingStrategy(1 ConvolverNode(1
    ContentVisibilityAutoStateChangeEvent(1 ConstantSourceNode(1 CompressionStream(1 CompositionEvent(1 Comment(0
    CommandEvent(1 CloseWatcher(0 CloseEvent(1 ClipboardEvent(1 CharacterData(0 CharacterBoundsUpdateEvent(1
    ChannelSplitterNode(1 ChannelMergerNode(1 CaretPosition(0 CanvasRenderingContext2D(0 CanvasPattern(0
    CanvasGradient(0 CanvasCaptureMediaStreamTrack(0 CSSViewTransitionRule(0 CSSVariableReferenceValue(1
    CSSUnparsedValue(1 CSSUnitValue(2 CSSTranslate(2 CSSTransition(0 CSSTransformValue(1 CSSTransformComponent(0
    CSSSupportsRule(0 CSSStyleValue(0 CSSStyleSheet(0 CSSStyleRule(0 CSSStyleDeclaration(0 CSSStartingStyleRule(0
    CSSSkewY(1 CSSSkewX(1 CSSSkew(2 CSSScopeRule(0 CSSScale(2 CSSRuleList(0 CSSRule(0 CSSRotate(1 CSSPropertyRule(0
    CSSPositionValue(2 CSSPositionTryRule(0 CSSPositionTryDescriptors(0 CSSPerspective(1 CSSPageRule(0 CSSNumericValue(0
    CSSNumericArray(0 CSSNestedDeclarations(0 CSSNamespaceRule(0 CSSMediaRule(0 CSSMatrixComponent(1 CSSMathValue(0
    CSSMathSum(0 CSSMathProduct(0 CSSMathNegate(1 CSSMathMin(0 CSSMathMax(0 CSSMathInvert(1 CSSMathClamp(3
    CSSMarginRule(0 CSSLayerStatementRule(0 CSSLayerBlockRule(0 CSSKeywordValue(1 CSSKeyframesRule(0 CSSKeyframeRule(0
    CSSImportRule(0 CSSImageValue(0 CSSGroupingRule(0 CSSFontPaletteValuesRule(0 CSSFontFaceRule(0 CSSCounterStyleRule(0
    CSSContainerRule(0 CSSConditionRule(0 CSSAnimation(0 CSS CSPViolationReportBody(0 CDATASection(0
    ByteLengthQueuingStrategy(1 BrowserCaptureMediaStreamTrack(0 BroadcastChannel(1 BlobEvent(2 Blob(0
    BiquadFilterNode(1 BeforeUnloadEvent(0 BeforeInstallPromptEvent(1 BaseAudioContext(0 BarProp(0 AudioWorkletNode(2
    AudioSinkInfo(0 AudioScheduledSourceNode(0 AudioProcessingEvent(2 AudioParamMap(0 AudioParam(0 AudioNode(0
    AudioListener(0 AudioDestinationNode(0 AudioData(1 AudioContext(0 AudioBufferSourceNode(1 AudioBuffer(1 Attr(0
    AnimationTimeline(0 AnimationPlaybackEvent(1 AnimationEvent(1 AnimationEffect(0 Animation(0 AnalyserNode(1
    AbstractRange(0 AbortSignal(0 AbortController(0 window! self document! name location customElements! history!
    navigation locationbar menubar personalbar scrollbars statusbar toolbar status closed! frames length top! opener
    parent frameElement! navigator! origin external screen innerWidth innerHeight scrollX pageXOffset scrollY
    pageYOffset visualViewport screenX screenY outerWidth outerHeight devicePixelRatio onpagereveal event
    clientInformation offscreenBuffering screenLeft screenTop styleMedia! onsearch onappinstalled onbeforeinstallprompt
    onabort onbeforeinput onbeforematch onbeforetoggle onblur oncancel oncanplay oncanplaythrough onchange onclick
    onclose oncommand oncontentvisibilityautostatechange oncontextlost oncontextmenu oncontextrestored oncuechange
    ondblclick ondrag ondragend ondragenter ondragleave ondragover ondragstart ondrop ondurationchange onemptied onended
    onerror onfocus onformdata oninput oninvalid onkeydown onkeypress onkeyup onload onloadeddata onloadedmetadata
    onloadstart onmousedown onmouseenter onmouseleave onmousemove onmouseout onmouseover onmouseup onmousewheel onpause
    onplay onplaying onprogress onratechange onreset onresize onscroll onscrollend onsecuritypolicyviolation onseeked
    onseeking onselect onslotchange onstalled onsubmit onsuspend ontimeupdate ontoggle onvolumechange onwaiting
    onwebkitanimationend onwebkitanimationiteration onwebkitanimationstart onwebkittransitionend onwheel onauxclick
    ongotpointercapture onlostpointercapture onpointerdown onpointermove onpointerup onpointercancel onpointerover
    onpointerout onpointerenter onpointerleave onselectstart onselectionchange onanimationcancel onanimationend
    onanimationiteration onanimationstart ontransitionrun ontransitionstart ontransitionend ontransitioncancel
    onbeforexrselect onafterprint onbeforeprint onbeforeunload onhashchange onlanguagechange onmessage onmessageerror
    onoffline ononline onpagehide onpageshow onpopstate onrejectionhandled onstorage onunhandledrejection onunload
    isSecureContext! crossOriginIsolated! scheduler performance trustedTypes! crypto! indexedDB! localStorage!
    sessionStorage! alert(0 atob(1 blur(0 btoa(1 cancelAnimationFrame(1 cancelIdleCallback(1 captureEvents(0
    clearInterval(0 clearTimeout(0 close(0 confirm(0 createImageBitmap(1 fetch(1 find(0 focus(0 getComputedStyle(1
    getSelection(0 matchMedia(1 moveBy(2 moveTo(2 open(0 postMessage(1 print(0 prompt(0 queueMicrotask(1 releaseEvents(0
    reportError(1 requestAnimationFrame(1 requestIdleCallback(1 resizeBy(2 resizeTo(2 scroll(0 scrollBy(0 scrollTo(0
    setInterval(1 setTimeout(1 stop(0 structuredClone(1 webkitCancelAnimationFrame(1 webkitRequestAnimationFrame(1
    Temporal WebAssembly chrome crashReport! cookieStore! ondevicemotion ondeviceorientation ondeviceorientationabsolute
    onpointerrawupdate caches! documentPictureInPicture! AbsoluteOrientationSensor(0 Accelerometer(0 AudioDecoder(1
    AudioEncoder(1 AudioWorklet(0 BatteryManager(0 Cache(0 CacheStorage(0 ClipboardChangeEvent(0 CookieChangeEvent(1
    CookieStore(0 CookieStoreManager(0 CreateMonitor(0 Credential(0 CredentialsContainer(0 CryptoKey(0
    DeviceMotionEvent(1 DeviceMotionEventAcceleration(0 DeviceMotionEventRotationRate(0 DeviceOrientationEvent(1
    FederatedCredential(1 GPU(0 GPUAdapter(0 GPUAdapterInfo(0 GPUBindGroup(0 GPUBindGroupLayout(0 GPUBuffer(0
    GPUBufferUsage GPUCanvasContext(0 GPUColorWrite GPUCommandBuffer(0 GPUCommandEncoder(0 GPUCompilationInfo(0
    GPUCompilationMessage(0 GPUComputePassEncoder(0 GPUComputePipeline(0 GPUDevice(0 GPUDeviceLostInfo(0 GPUError(0
    GPUExternalTexture(0 GPUInternalError(1 GPUMapMode GPUOutOfMemoryError(1 GPUPipelineError(1 GPUPipelineLayout(0
    GPUQuerySet(0 GPUQueue(0 GPURenderBundle(0 GPURenderBundleEncoder(0 GPURenderPassEncoder(0 GPURenderPipeline(0
    GPUSampler(0 GPUShaderModule(0 GPUShaderStage GPUSupportedFeatures(0 GPUSupportedLimits(0 GPUTexture(0
    GPUTextureUsage GPUTextureView(0 GPUUncapturedErrorEvent(2 GPUValidationError(1 GravitySensor(0 Gyroscope(0
    IdleDetector(0 ImageCapture(1 ImageDecoder(1 ImageTrack(0 ImageTrackList(0 Keyboard(0 KeyboardLayoutMap(0
    LinearAccelerationSensor(0 MIDIAccess(0 MIDIConnectionEvent(1 MIDIInput(0 MIDIInputMap(0 MIDIMessageEvent(1
    MIDIOutput(0 MIDIOutputMap(0 MIDIPort(0 MediaDeviceInfo(0 MediaDevices(0 MediaKeyMessageEvent(2 MediaKeySession(0
    MediaKeyStatusMap(0 MediaKeySystemAccess(0 MediaKeys(0 NavigationPreloadManager(0 NavigatorManagedData(0
    OrientationSensor(0 PasswordCredential(1 ProtectedAudience(0 RelativeOrientationSensor(0 ScreenDetailed(0
    ScreenDetails(0 Sensor(0 SensorErrorEvent(2 ServiceWorkerRegistration(0 StorageManager(0 SubtleCrypto(0
    VideoDecoder(1 VideoEncoder(1 VirtualKeyboard(0 WGSLLanguageFeatures(0 WebTransport(1
    WebTransportBidirectionalStream(0 WebTransportDatagramDuplexStream(0 WebTransportError(0 Worklet(0
    XRDOMOverlayState(0 XRLayer(0 XRWebGLBinding(2 AudioPlaybackStats(0 AuthenticatorAssertionResponse(0
    AuthenticatorAttestationResponse(0 AuthenticatorResponse(0 PublicKeyCredential(0 CaptureController(0 Clipboard(0
    ClipboardItem(1 Lock(0 LockManager(0 ServiceWorker(0 ServiceWorkerContainer(0 CrashReportContext(0 DevicePosture(0
    DigitalCredential(0 DocumentPictureInPicture(0 EyeDropper(0 FetchLaterResult(0 FileSystemDirectoryHandle(0
    FileSystemFileHandle(0 FileSystemHandle(0 FileSystemWritableFileStream(0 FileSystemObserver(1 FontData(0
    FragmentDirective(0 HID(0 HIDConnectionEvent(2 HIDDevice(0 HIDInputReportEvent(0 IdentityCredential(0
    IdentityCredentialError(0 IdentityProvider(0 NavigatorLogin(0 LanguageDetector(0 LanguageModel(0
    NotRestoredReasonDetails(0 NotRestoredReasons(0 OTPCredential(0 PaymentAddress(0 PaymentRequest(1
    PaymentRequestUpdateEvent(1 PaymentResponse(0 PaymentManager(0 PaymentMethodChangeEvent(1 Presentation(0
    PresentationAvailability(0 PresentationConnection(0 PresentationConnectionAvailableEvent(2
    PresentationConnectionCloseEvent(2 PresentationConnectionList(0 PresentationReceiver(0 PresentationRequest(1
    PressureObserver(1 PressureRecord(0 Serial(0 SerialPort(0 SpeechRecognitionPhrase(1 StorageBucket(0
    StorageBucketManager(0 Summarizer(0 Translator(0 USB(0 USBAlternateInterface(2 USBConfiguration(2
    USBConnectionEvent(2 USBDevice(0 USBEndpoint(3 USBInTransferResult(1 USBInterface(2 USBIsochronousInTransferPacket(1
    USBIsochronousInTransferResult(1 USBIsochronousOutTransferPacket(1 USBIsochronousOutTransferResult(1
    USBOutTransferResult(1 WakeLock(0 WakeLockSentinel(0 XRAnchor(0 XRAnchorSet(0 XRBoundedReferenceSpace(0
    XRCPUDepthInformation(0 XRCamera(0 XRDepthInformation(0 XRFrame(0 XRHand(0 XRHitTestResult(0 XRHitTestSource(0
    XRInputSource(0 XRInputSourceArray(0 XRInputSourceEvent(2 XRInputSourcesChangeEvent(2 XRJointPose(0 XRJointSpace(0
    XRLightEstimate(0 XRLightProbe(0 XRPose(0 XRRay(0 XRReferenceSpace(0 XRReferenceSpaceEvent(2 XRRenderState(0
    XRRigidTransform(0 XRSession(0 XRSessionEvent(2 XRSpace(0 XRSystem(0 XRTransientInputHitTestResult(0
    XRTransientInputHitTestSource(0 XRView(0 XRViewerPose(0 XRViewport(0 XRWebGLDepthInformation(0 XRWebGLLayer(2
    XRCompositionLayer(0 XRProjectionLayer(0 XRCubeLayer(0 XRCylinderLayer(0 XREquirectLayer(0 XRLayerEvent(2
    XRQuadLayer(0 XRSubImage(0 XRWebGLSubImage(0 XRPlane(0 XRPlaneSet(0 XRVisibilityMaskChangeEvent(2 XSLTProcessor(0
    fetchLater(1 getScreenDetails(0 queryLocalFonts(0 showDirectoryPicker(0 showOpenFilePicker(0 showSaveFilePicker(0
    originAgentCluster! viewport onpageswap credentialless! fence! launchQueue! speechSynthesis! onscrollsnapchange
    onscrollsnapchanging ongamepadconnected ongamepaddisconnected AnimationTrigger(0 BackgroundFetchManager(0
    BackgroundFetchRecord(0 BackgroundFetchRegistration(0 CSSFontFeatureValuesRule(0 CSSFunctionDeclarations(0
    CSSFunctionDescriptors(0 CSSFunctionRule(0 CSSPseudoElement(0 ChapterInformation(0 CropTarget(0
    DocumentPictureInPictureEvent(2 Fence(0 FencedFrameConfig(0 HTMLFencedFrameElement(0 HTMLCameraElement(0
    HTMLMicrophoneElement(0 HTMLGeolocationElement(0 HTMLUserMediaElement(0 IntegrityViolationReportBody(0
    LaunchParams(0 LaunchQueue(0 MediaMetadata(0 MediaSession(0 NodeRange(0 OpaqueRange(0 Notification(1 Origin(0
    PageSwapEvent(1 PerformanceLongAnimationFrameTiming(0 PerformanceScriptTiming(0 RTCDataChannel(0
    PeriodicSyncManager(0 Profiler(1 PushManager(0 PushSubscription(0 PushSubscriptionOptions(0 QuotaExceededError(0
    RTCRtpScriptTransform(1 RemotePlayback(0 RestrictionTarget(0 Sanitizer(0 SharedWorker(1 SnapEvent(0 SpeechGrammar(0
    SpeechGrammarList(0 SpeechRecognition(0 SpeechRecognitionErrorEvent(1 SpeechRecognitionEvent(1 SpeechSynthesis(0
    SpeechSynthesisErrorEvent(2 SpeechSynthesisEvent(2 SpeechSynthesisUtterance(0 SpeechSynthesisVoice(0
    TimelineTrigger(0 TimelineTriggerRange(0 TimelineTriggerRangeList(0 Viewport(0 WebSocketError(0 WebSocketStream(1
    webkitSpeechGrammar(0 webkitSpeechGrammarList(0 webkitSpeechRecognition(0 webkitSpeechRecognitionError(1
    webkitSpeechRecognitionEvent(1 requestResize(0 webkitRequestFileSystem(3 webkitResolveLocalFileSystemURL(2`,
  Math: `
    abs(1 acos(1 acosh(1 asin(1 asinh(1 atan(1 atanh(1 atan2(2 ceil(1 cbrt(1 expm1(1 clz32(1 cos(1 cosh(1 exp(1 floor(1
    f16round(1 fround(1 hypot(2 imul(2 log(1 log1p(1 log2(1 log10(1 max(2 min(2 pow(2 random(0 round(1 sign(1 sin(1
    sinh(1 sqrt(1 sumPrecise(1 tan(1 tanh(1 trunc(1 E=2.718281828459045 LN10=2.302585092994046 LN2=0.6931471805599453
    LOG10E=0.4342944819032518 LOG2E=1.4426950408889634 PI=3.141592653589793 SQRT1_2=0.7071067811865476
    SQRT2=1.4142135623730951`,
  Object: `
    length name assign(2 getOwnPropertyDescriptor(2 getOwnPropertyDescriptors(1 getOwnPropertyNames(1
    getOwnPropertySymbols(1 hasOwn(2 is(2 preventExtensions(1 seal(1 create(2 defineProperties(2 defineProperty(3
    freeze(1 getPrototypeOf(1 setPrototypeOf(2 isExtensible(1 isFrozen(1 isSealed(1 keys(1 entries(1 fromEntries(1
    values(1 groupBy(2`,
  Array: `
    length name isArray(1 from(1 fromAsync(1 of(0`,
  Promise: `
    length name all(1 allSettled(1 any(1 race(1 resolve(1 reject(1 withResolvers(0 try(1`,
  Uint8Array: `
    length name BYTES_PER_ELEMENT=1 fromBase64(1 fromHex(1`,
  RegExp: `
    length name input lastMatch lastParen leftContext rightContext escape(1`,
  JSON: `
    parse(2 stringify(3 rawJSON(1 isRawJSON(1`,
  URL: `
    length name canParse(1 parse(1 createObjectURL(1 revokeObjectURL(1`,
  console: `
    debug(0 error(0 info(0 log(0 warn(0 dir(0 dirxml(0 table(0 trace(0 group(0 groupCollapsed(0 groupEnd(0 clear(0
    count(0 countReset(0 assert(0 profile(0 profileEnd(0 time(0 timeLog(0 timeEnd(0 timeStamp(0 context(1 createTask(0
    memory`,
  "Array.prototype": `
    length at(1 concat(1 copyWithin(2 fill(1 find(1 findIndex(1 findLast(1 findLastIndex(1 lastIndexOf(1 pop(0 push(1
    reverse(0 shift(0 unshift(1 slice(2 sort(1 splice(2 includes(1 indexOf(1 join(1 keys(0 entries(0 values(0 forEach(1
    filter(1 flat(0 flatMap(1 map(1 every(1 some(1 reduce(1 reduceRight(1 toReversed(0 toSorted(1 toSpliced(2 with(2
    toLocaleString(0 toString(0`,
  "String.prototype": `
    length anchor(1 at(1 big(0 blink(0 bold(0 charAt(1 charCodeAt(1 codePointAt(1 concat(1 endsWith(1 fontcolor(1
    fontsize(1 fixed(0 includes(1 indexOf(1 isWellFormed(0 italics(0 lastIndexOf(1 link(1 localeCompare(1 match(1
    matchAll(1 normalize(0 padEnd(1 padStart(1 repeat(1 replace(2 replaceAll(2 search(1 slice(2 small(0 split(2 strike(0
    sub(0 substr(2 substring(2 sup(0 startsWith(1 toString(0 toWellFormed(0 trim(0 trimStart(0 trimLeft(0 trimEnd(0
    trimRight(0 toLocaleLowerCase(0 toLocaleUpperCase(0 toLowerCase(0 toUpperCase(0 valueOf(0`,
  "Set.prototype": `
    has(1 add(1 delete(1 difference(1 clear(0 entries(0 forEach(1 intersection(1 isSubsetOf(1 isSupersetOf(1
    isDisjointFrom(1 size! symmetricDifference(1 union(1 values(0 keys(0`,
  "Map.prototype": `
    get(1 set(2 has(1 delete(1 clear(0 entries(0 forEach(1 keys(0 size! values(0 getOrInsert(2 getOrInsertComputed(2`,
  "Uint8Array.prototype": `
    BYTES_PER_ELEMENT=1 toBase64(0 setFromBase64(1 toHex(0 setFromHex(1`,
  "Node.prototype": `
    nodeType! nodeName! baseURI! isConnected! ownerDocument! parentNode! parentElement! childNodes! firstChild!
    lastChild! previousSibling! nextSibling! nodeValue textContent ELEMENT_NODE=1 ATTRIBUTE_NODE=2 TEXT_NODE=3
    CDATA_SECTION_NODE=4 ENTITY_REFERENCE_NODE=5 ENTITY_NODE=6 PROCESSING_INSTRUCTION_NODE=7 COMMENT_NODE=8
    DOCUMENT_NODE=9 DOCUMENT_TYPE_NODE=10 DOCUMENT_FRAGMENT_NODE=11 NOTATION_NODE=12 DOCUMENT_POSITION_DISCONNECTED=1
    DOCUMENT_POSITION_PRECEDING=2 DOCUMENT_POSITION_FOLLOWING=4 DOCUMENT_POSITION_CONTAINS=8
    DOCUMENT_POSITION_CONTAINED_BY=16 DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=32 appendChild(1 cloneNode(0
    compareDocumentPosition(1 contains(1 getRootNode(0 hasChildNodes(0 insertBefore(2 isDefaultNamespace(1 isEqualNode(1
    isSameNode(1 lookupNamespaceURI(1 lookupPrefix(1 normalize(0 removeChild(1 replaceChild(2`,
  "Document.prototype": `
    implementation! URL! documentURI! compatMode! characterSet! charset! inputEncoding! contentType! doctype!
    documentElement! xmlEncoding! xmlVersion xmlStandalone domain referrer! cookie lastModified! readyState! title dir
    body head! images! embeds! plugins! links! forms! scripts! currentScript! defaultView! designMode onreadystatechange
    anchors! applets! fgColor linkColor vlinkColor alinkColor bgColor all! scrollingElement! onpointerlockchange
    onpointerlockerror hidden! visibilityState! wasDiscarded! prerendering! featurePolicy! webkitVisibilityState!
    webkitHidden! onbeforecopy onbeforecut onbeforepaste onfreeze onprerenderingchange onresume onsearch
    onvisibilitychange timeline! fullscreenEnabled fullscreen onfullscreenchange onfullscreenerror webkitIsFullScreen!
    webkitCurrentFullScreenElement! webkitFullscreenEnabled! webkitFullscreenElement! onwebkitfullscreenchange
    onwebkitfullscreenerror rootElement! activeViewTransition! pictureInPictureEnabled! onabort onbeforeinput
    onbeforematch onbeforetoggle onblur oncancel oncanplay oncanplaythrough onchange onclick onclose oncommand
    oncontentvisibilityautostatechange oncontextlost oncontextmenu oncontextrestored oncuechange ondblclick ondrag
    ondragend ondragenter ondragleave ondragover ondragstart ondrop ondurationchange onemptied onended onerror onfocus
    onformdata oninput oninvalid onkeydown onkeypress onkeyup onload onloadeddata onloadedmetadata onloadstart
    onmousedown onmouseenter onmouseleave onmousemove onmouseout onmouseover onmouseup onmousewheel onpause onplay
    onplaying onprogress onratechange onreset onresize onscroll onscrollend onsecuritypolicyviolation onseeked onseeking
    onselect onslotchange onstalled onsubmit onsuspend ontimeupdate ontoggle onvolumechange onwaiting
    onwebkitanimationend onwebkitanimationiteration onwebkitanimationstart onwebkittransitionend onwheel onauxclick
    ongotpointercapture onlostpointercapture onpointerdown onpointermove onpointerup onpointercancel onpointerover
    onpointerout onpointerenter onpointerleave onselectstart onselectionchange onanimationcancel onanimationend
    onanimationiteration onanimationstart ontransitionrun ontransitionstart ontransitionend ontransitioncancel
    onbeforexrselect oncopy oncut onpaste children! firstElementChild! lastElementChild! childElementCount!
    activeElement! styleSheets! pointerLockElement! fullscreenElement adoptedStyleSheets pictureInPictureElement!
    customElementRegistry! fonts! adoptNode(1 append(0 captureEvents(0 caretPositionFromPoint(2 caretRangeFromPoint(0
    clear(0 close(0 createAttribute(1 createAttributeNS(2 createCDATASection(1 createComment(1 createDocumentFragment(0
    createElement(1 createElementNS(2 createEvent(1 createExpression(1 createNSResolver(1 createNodeIterator(1
    createProcessingInstruction(2 createRange(0 createTextNode(1 createTreeWalker(1 elementFromPoint(2
    elementsFromPoint(2 evaluate(2 execCommand(1 exitFullscreen(0 exitPictureInPicture(0 exitPointerLock(0
    getAnimations(0 getElementById(1 getElementsByClassName(1 getElementsByName(1 getElementsByTagName(1
    getElementsByTagNameNS(2 getSelection(0 hasFocus(0 hasStorageAccess(0 hasUnpartitionedCookieAccess(0 importNode(1
    moveBefore(2 open(0 prepend(0 queryCommandEnabled(1 queryCommandIndeterm(1 queryCommandState(1
    queryCommandSupported(1 queryCommandValue(1 querySelector(1 querySelectorAll(1 releaseEvents(0 replaceChildren(0
    requestStorageAccess(0 startViewTransition(0 webkitCancelFullScreen(0 webkitExitFullscreen(0 write(0 writeln(0
    fragmentDirective! onpointerrawupdate browsingTopics(0 hasPrivateToken(1 hasRedemptionRecord(1 onscrollsnapchange
    onscrollsnapchanging ariaNotify(1`,
  "Element.prototype": `
    namespaceURI! prefix! localName! tagName! id className classList slot attributes! shadowRoot! part assignedSlot!
    innerHTML outerHTML scrollTop scrollLeft scrollWidth! scrollHeight! clientTop! clientLeft! clientWidth!
    clientHeight! onbeforecopy onbeforecut onbeforepaste onsearch elementTiming customElementRegistry!
    onfullscreenchange onfullscreenerror onwebkitfullscreenchange onwebkitfullscreenerror activeViewTransition! role
    ariaAtomic ariaAutoComplete ariaBusy ariaBrailleLabel ariaBrailleRoleDescription ariaChecked ariaColCount
    ariaColIndex ariaColSpan ariaCurrent ariaDescription ariaDisabled ariaExpanded ariaHasPopup ariaHidden ariaInvalid
    ariaKeyShortcuts ariaLabel ariaLevel ariaLive ariaModal ariaMultiLine ariaMultiSelectable ariaOrientation
    ariaPlaceholder ariaPosInSet ariaPressed ariaReadOnly ariaRelevant ariaRequired ariaRoleDescription ariaRowCount
    ariaRowIndex ariaRowSpan ariaSelected ariaSetSize ariaSort ariaValueMax ariaValueMin ariaValueNow ariaValueText
    children! firstElementChild! lastElementChild! childElementCount! previousElementSibling! nextElementSibling!
    after(0 animate(1 append(0 attachShadow(1 before(0 checkVisibility(0 closest(1 computedStyleMap(0 getAnimations(0
    getAttribute(1 getAttributeNS(2 getAttributeNames(0 getAttributeNode(1 getAttributeNodeNS(2 getBoundingClientRect(0
    getClientRects(0 getElementsByClassName(1 getElementsByTagName(1 getElementsByTagNameNS(2 getHTML(0 hasAttribute(1
    hasAttributeNS(2 hasAttributes(0 hasPointerCapture(1 insertAdjacentElement(2 insertAdjacentHTML(2
    insertAdjacentText(2 matches(1 moveBefore(2 prepend(0 querySelector(1 querySelectorAll(1 releasePointerCapture(1
    remove(0 removeAttribute(1 removeAttributeNS(2 removeAttributeNode(1 replaceChildren(0 replaceWith(0
    requestFullscreen(0 requestPointerLock(0 scroll(0 scrollBy(0 scrollIntoView(0 scrollIntoViewIfNeeded(0 scrollTo(0
    setAttribute(2 setAttributeNS(3 setAttributeNode(1 setAttributeNodeNS(1 setHTMLUnsafe(1 setPointerCapture(1
    startViewTransition(0 toggleAttribute(1 webkitMatchesSelector(1 webkitRequestFullScreen(0 webkitRequestFullscreen(0
    currentCSSZoom! ariaColIndexText ariaRowIndexText ariaActionsElements ariaActiveDescendantElement
    ariaControlsElements ariaDescribedByElements ariaDetailsElements ariaErrorMessageElements ariaFlowToElements
    ariaLabelledByElements ariaNotify(1 pseudo(1 setHTML(1`,
  "SVGElement.prototype": `
    className! ownerSVGElement! viewportElement! onabort onbeforeinput onbeforematch onbeforetoggle onblur oncancel
    oncanplay oncanplaythrough onchange onclick onclose oncommand oncontentvisibilityautostatechange oncontextlost
    oncontextmenu oncontextrestored oncuechange ondblclick ondrag ondragend ondragenter ondragleave ondragover
    ondragstart ondrop ondurationchange onemptied onended onerror onfocus onformdata oninput oninvalid onkeydown
    onkeypress onkeyup onload onloadeddata onloadedmetadata onloadstart onmousedown onmouseenter onmouseleave
    onmousemove onmouseout onmouseover onmouseup onmousewheel onpause onplay onplaying onprogress onratechange onreset
    onresize onscroll onscrollend onsecuritypolicyviolation onseeked onseeking onselect onslotchange onstalled onsubmit
    onsuspend ontimeupdate ontoggle onvolumechange onwaiting onwebkitanimationend onwebkitanimationiteration
    onwebkitanimationstart onwebkittransitionend onwheel onauxclick ongotpointercapture onlostpointercapture
    onpointerdown onpointermove onpointerup onpointercancel onpointerover onpointerout onpointerenter onpointerleave
    onselectstart onselectionchange onanimationcancel onanimationend onanimationiteration onanimationstart
    ontransitionrun ontransitionstart ontransitionend ontransitioncancel onbeforexrselect oncopy oncut onpaste dataset!
    nonce autofocus tabIndex style attributeStyleMap! blur(0 focus(0 onscrollsnapchange onscrollsnapchanging focusGroup
    focusGroupStart onpointerrawupdate`,
  "SVGGraphicsElement.prototype": `
    transform! nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0
    getScreenCTM(0`,
  "SVGSVGElement.prototype": `
    x! y! width! height! currentScale currentTranslate! viewBox! preserveAspectRatio! zoomAndPan
    SVG_ZOOMANDPAN_UNKNOWN=0 SVG_ZOOMANDPAN_DISABLE=1 SVG_ZOOMANDPAN_MAGNIFY=2 animationsPaused(0 checkEnclosure(2
    checkIntersection(2 createSVGAngle(0 createSVGLength(0 createSVGMatrix(0 createSVGNumber(0 createSVGPoint(0
    createSVGRect(0 createSVGTransform(0 createSVGTransformFromMatrix(1 deselectAll(0 forceRedraw(0 getCurrentTime(0
    getElementById(1 getEnclosureList(2 getIntersectionList(2 pauseAnimations(0 setCurrentTime(1 suspendRedraw(1
    unpauseAnimations(0 unsuspendRedraw(1 unsuspendRedrawAll(0`,
  "Navigator.prototype": `
    vendorSub! productSub! vendor! maxTouchPoints! scheduling! userActivation! geolocation! doNotTrack!
    webkitTemporaryStorage! webkitPersistentStorage! windowControlsOverlay! hardwareConcurrency! cookieEnabled!
    appCodeName! appName! appVersion! platform! product! userAgent! language! languages! onLine! webdriver! plugins!
    mimeTypes! pdfViewerEnabled! connection! getGamepads(0 javaEnabled(0 sendBeacon(1 vibrate(1 cpuPerformance!
    deprecatedRunAdAuctionEnforcesKAnonymity! protectedAudience! clipboard! credentials! keyboard! managed!
    mediaDevices! serviceWorker! virtualKeyboard! wakeLock! deviceMemory! userAgentData! locks! storage! gpu! login!
    ink! mediaCapabilities! permissions! devicePosture! hid! mediaSession! presentation! serial! usb! xr!
    storageBuckets! adAuctionComponents(1 runAdAuction(1 canLoadAdAuctionFencedFrame(0 clearAppBadge(0 getBattery(0
    getUserMedia(3 requestMIDIAccess(0 requestMediaKeySystemAccess(2 setAppBadge(0 webkitGetUserMedia(3
    clearOriginJoinedAdInterestGroups(1 createAuctionNonce(0 joinAdInterestGroup(1 leaveAdInterestGroup(0
    updateAdInterestGroups(0 deprecatedReplaceInURN(2 deprecatedURNToURL(1 getInstalledRelatedApps(0
    getInterestGroupAdAuctionData(1 registerProtocolHandler(2 unregisterProtocolHandler(2`,
  "Performance.prototype": `
    timeOrigin! onresourcetimingbufferfull clearMarks(0 clearMeasures(0 clearResourceTimings(0 getEntries(0
    getEntriesByName(1 getEntriesByType(1 mark(1 measure(1 setResourceTimingBufferSize(1 toJSON(0 now(0 timing!
    navigation! memory! eventCounts! interactionCount!`,
  "Screen.prototype": `
    availWidth! availHeight! width! height! colorDepth! pixelDepth! availLeft! availTop! orientation! onchange
    isExtended!`,
  "Crypto.prototype": `
    getRandomValues(1 subtle! randomUUID(0`,
  "History.prototype": `
    length! scrollRestoration state! back(0 forward(0 go(0 pushState(2 replaceState(2`,
  "Range.prototype": `
    commonAncestorContainer! START_TO_START=0 START_TO_END=1 END_TO_END=2 END_TO_START=3 cloneContents(0 cloneRange(0
    collapse(0 compareBoundaryPoints(2 comparePoint(2 createContextualFragment(1 deleteContents(0 detach(0 expand(0
    extractContents(0 getBoundingClientRect(0 getClientRects(0 insertNode(1 intersectsNode(1 isPointInRange(2
    selectNode(1 selectNodeContents(1 setEnd(2 setEndAfter(1 setEndBefore(1 setStart(2 setStartAfter(1 setStartBefore(1
    surroundContents(1 toString(0`,
  "Selection.prototype": `
    anchorNode! anchorOffset! focusNode! focusOffset! isCollapsed! rangeCount! type! direction! baseNode! baseOffset!
    extentNode! extentOffset! addRange(1 collapse(1 collapseToEnd(0 collapseToStart(0 containsNode(1
    deleteFromDocument(0 empty(0 extend(1 getComposedRanges(0 getRangeAt(1 modify(0 removeAllRanges(0 removeRange(1
    selectAllChildren(1 setBaseAndExtent(4 setPosition(1 toString(0`,
  "Event.prototype": `
    type! target! currentTarget! eventPhase! bubbles! cancelable! defaultPrevented! composed! timeStamp! srcElement!
    returnValue cancelBubble NONE=0 CAPTURING_PHASE=1 AT_TARGET=2 BUBBLING_PHASE=3 composedPath(0 initEvent(1
    preventDefault(0 stopImmediatePropagation(0 stopPropagation(0`,
  "UIEvent.prototype": `
    view! detail! sourceCapabilities! which! initUIEvent(1 pseudoTarget!`,
  "MouseEvent.prototype": `
    screenX! screenY! clientX! clientY! ctrlKey! shiftKey! altKey! metaKey! button! buttons! relatedTarget! pageX!
    pageY! x! y! offsetX! offsetY! movementX! movementY! fromElement! toElement! layerX! layerY! getModifierState(1
    initMouseEvent(1`,
  "PointerEvent.prototype": `
    pointerId! width! height! pressure! tiltX! tiltY! azimuthAngle! altitudeAngle! tangentialPressure! twist!
    pointerType! isPrimary! persistentDeviceId! getPredictedEvents(0 getCoalescedEvents(0`,
  "WheelEvent.prototype": `
    deltaX! deltaY! deltaZ! deltaMode! wheelDeltaX! wheelDeltaY! wheelDelta! DOM_DELTA_PIXEL=0 DOM_DELTA_LINE=1
    DOM_DELTA_PAGE=2 momentum!`,
  "KeyboardEvent.prototype": `
    key! code! location! ctrlKey! shiftKey! altKey! metaKey! repeat! isComposing! charCode! keyCode!
    DOM_KEY_LOCATION_STANDARD=0 DOM_KEY_LOCATION_LEFT=1 DOM_KEY_LOCATION_RIGHT=2 DOM_KEY_LOCATION_NUMPAD=3
    getModifierState(1 initKeyboardEvent(1`,
  "CanvasRenderingContext2D.prototype": `
    canvas! lang font textAlign textBaseline direction fontKerning fontStretch fontVariantCaps letterSpacing
    textRendering wordSpacing globalCompositeOperation filter imageSmoothingQuality strokeStyle fillStyle shadowColor
    lineCap lineJoin globalAlpha imageSmoothingEnabled shadowOffsetX shadowOffsetY shadowBlur lineWidth miterLimit
    lineDashOffset clip(0 createConicGradient(3 createImageData(1 createLinearGradient(4 createPattern(2
    createRadialGradient(6 drawFocusIfNeeded(1 drawImage(3 fill(0 fillText(3 getContextAttributes(0 getImageData(4
    getLineDash(0 getTransform(0 isContextLost(0 isPointInPath(2 isPointInStroke(2 measureText(1 reset(0 roundRect(4
    setLineDash(1 strokeText(3 arc(5 arcTo(5 beginPath(0 bezierCurveTo(6 clearRect(4 closePath(0 ellipse(7 fillRect(4
    lineTo(2 moveTo(2 putImageData(3 quadraticCurveTo(4 rect(4 resetTransform(0 restore(0 rotate(1 save(0 scale(2
    setTransform(0 stroke(0 strokeRect(4 transform(6 translate(2`,
  "OffscreenCanvas.prototype": `
    width height oncontextlost oncontextrestored convertToBlob(0 getContext(1 transferToImageBitmap(0`,
  "WebGLRenderingContext.prototype": `
    canvas! drawingBufferWidth! drawingBufferHeight! drawingBufferColorSpace unpackColorSpace DEPTH_BUFFER_BIT=256
    STENCIL_BUFFER_BIT=1024 COLOR_BUFFER_BIT=16384 POINTS=0 LINES=1 LINE_LOOP=2 LINE_STRIP=3 TRIANGLES=4
    TRIANGLE_STRIP=5 TRIANGLE_FAN=6 ZERO=0 ONE=1 SRC_COLOR=768 ONE_MINUS_SRC_COLOR=769 SRC_ALPHA=770
    ONE_MINUS_SRC_ALPHA=771 DST_ALPHA=772 ONE_MINUS_DST_ALPHA=773 DST_COLOR=774 ONE_MINUS_DST_COLOR=775
    SRC_ALPHA_SATURATE=776 FUNC_ADD=32774 BLEND_EQUATION=32777 BLEND_EQUATION_RGB=32777 BLEND_EQUATION_ALPHA=34877
    FUNC_SUBTRACT=32778 FUNC_REVERSE_SUBTRACT=32779 BLEND_DST_RGB=32968 BLEND_SRC_RGB=32969 BLEND_DST_ALPHA=32970
    BLEND_SRC_ALPHA=32971 CONSTANT_COLOR=32769 ONE_MINUS_CONSTANT_COLOR=32770 CONSTANT_ALPHA=32771
    ONE_MINUS_CONSTANT_ALPHA=32772 BLEND_COLOR=32773 ARRAY_BUFFER=34962 ELEMENT_ARRAY_BUFFER=34963
    ARRAY_BUFFER_BINDING=34964 ELEMENT_ARRAY_BUFFER_BINDING=34965 STREAM_DRAW=35040 STATIC_DRAW=35044 DYNAMIC_DRAW=35048
    BUFFER_SIZE=34660 BUFFER_USAGE=34661 CURRENT_VERTEX_ATTRIB=34342 FRONT=1028 BACK=1029 FRONT_AND_BACK=1032
    TEXTURE_2D=3553 CULL_FACE=2884 BLEND=3042 DITHER=3024 STENCIL_TEST=2960 DEPTH_TEST=2929 SCISSOR_TEST=3089
    POLYGON_OFFSET_FILL=32823 SAMPLE_ALPHA_TO_COVERAGE=32926 SAMPLE_COVERAGE=32928 NO_ERROR=0 INVALID_ENUM=1280
    INVALID_VALUE=1281 INVALID_OPERATION=1282 OUT_OF_MEMORY=1285 CW=2304 CCW=2305 LINE_WIDTH=2849
    ALIASED_POINT_SIZE_RANGE=33901 ALIASED_LINE_WIDTH_RANGE=33902 CULL_FACE_MODE=2885 FRONT_FACE=2886 DEPTH_RANGE=2928
    DEPTH_WRITEMASK=2930 DEPTH_CLEAR_VALUE=2931 DEPTH_FUNC=2932 STENCIL_CLEAR_VALUE=2961 STENCIL_FUNC=2962
    STENCIL_FAIL=2964 STENCIL_PASS_DEPTH_FAIL=2965 STENCIL_PASS_DEPTH_PASS=2966 STENCIL_REF=2967 STENCIL_VALUE_MASK=2963
    STENCIL_WRITEMASK=2968 STENCIL_BACK_FUNC=34816 STENCIL_BACK_FAIL=34817 STENCIL_BACK_PASS_DEPTH_FAIL=34818
    STENCIL_BACK_PASS_DEPTH_PASS=34819 STENCIL_BACK_REF=36003 STENCIL_BACK_VALUE_MASK=36004 STENCIL_BACK_WRITEMASK=36005
    VIEWPORT=2978 SCISSOR_BOX=3088 COLOR_CLEAR_VALUE=3106 COLOR_WRITEMASK=3107 UNPACK_ALIGNMENT=3317 PACK_ALIGNMENT=3333
    MAX_TEXTURE_SIZE=3379 MAX_VIEWPORT_DIMS=3386 SUBPIXEL_BITS=3408 RED_BITS=3410 GREEN_BITS=3411 BLUE_BITS=3412
    ALPHA_BITS=3413 DEPTH_BITS=3414 STENCIL_BITS=3415 POLYGON_OFFSET_UNITS=10752 POLYGON_OFFSET_FACTOR=32824
    TEXTURE_BINDING_2D=32873 SAMPLE_BUFFERS=32936 SAMPLES=32937 SAMPLE_COVERAGE_VALUE=32938 SAMPLE_COVERAGE_INVERT=32939
    COMPRESSED_TEXTURE_FORMATS=34467 DONT_CARE=4352 FASTEST=4353 NICEST=4354 GENERATE_MIPMAP_HINT=33170 BYTE=5120
    UNSIGNED_BYTE=5121 SHORT=5122 UNSIGNED_SHORT=5123 INT=5124 UNSIGNED_INT=5125 FLOAT=5126 DEPTH_COMPONENT=6402
    ALPHA=6406 RGB=6407 RGBA=6408 LUMINANCE=6409 LUMINANCE_ALPHA=6410 UNSIGNED_SHORT_4_4_4_4=32819
    UNSIGNED_SHORT_5_5_5_1=32820 UNSIGNED_SHORT_5_6_5=33635 FRAGMENT_SHADER=35632 VERTEX_SHADER=35633
    MAX_VERTEX_ATTRIBS=34921 MAX_VERTEX_UNIFORM_VECTORS=36347 MAX_VARYING_VECTORS=36348
    MAX_COMBINED_TEXTURE_IMAGE_UNITS=35661 MAX_VERTEX_TEXTURE_IMAGE_UNITS=35660 MAX_TEXTURE_IMAGE_UNITS=34930
    MAX_FRAGMENT_UNIFORM_VECTORS=36349 SHADER_TYPE=35663 DELETE_STATUS=35712 LINK_STATUS=35714 VALIDATE_STATUS=35715
    ATTACHED_SHADERS=35717 ACTIVE_UNIFORMS=35718 ACTIVE_ATTRIBUTES=35721 SHADING_LANGUAGE_VERSION=35724
    CURRENT_PROGRAM=35725 NEVER=512 LESS=513 EQUAL=514 LEQUAL=515 GREATER=516 NOTEQUAL=517 GEQUAL=518 ALWAYS=519
    KEEP=7680 REPLACE=7681 INCR=7682 DECR=7683 INVERT=5386 INCR_WRAP=34055 DECR_WRAP=34056 VENDOR=7936 RENDERER=7937
    VERSION=7938 NEAREST=9728 LINEAR=9729 NEAREST_MIPMAP_NEAREST=9984 LINEAR_MIPMAP_NEAREST=9985
    NEAREST_MIPMAP_LINEAR=9986 LINEAR_MIPMAP_LINEAR=9987 TEXTURE_MAG_FILTER=10240 TEXTURE_MIN_FILTER=10241
    TEXTURE_WRAP_S=10242 TEXTURE_WRAP_T=10243 TEXTURE=5890 TEXTURE_CUBE_MAP=34067 TEXTURE_BINDING_CUBE_MAP=34068
    TEXTURE_CUBE_MAP_POSITIVE_X=34069 TEXTURE_CUBE_MAP_NEGATIVE_X=34070 TEXTURE_CUBE_MAP_POSITIVE_Y=34071
    TEXTURE_CUBE_MAP_NEGATIVE_Y=34072 TEXTURE_CUBE_MAP_POSITIVE_Z=34073 TEXTURE_CUBE_MAP_NEGATIVE_Z=34074
    MAX_CUBE_MAP_TEXTURE_SIZE=34076 TEXTURE0=33984 TEXTURE1=33985 TEXTURE2=33986 TEXTURE3=33987 TEXTURE4=33988
    TEXTURE5=33989 TEXTURE6=33990 TEXTURE7=33991 TEXTURE8=33992 TEXTURE9=33993 TEXTURE10=33994 TEXTURE11=33995
    TEXTURE12=33996 TEXTURE13=33997 TEXTURE14=33998 TEXTURE15=33999 TEXTURE16=34000 TEXTURE17=34001 TEXTURE18=34002
    TEXTURE19=34003 TEXTURE20=34004 TEXTURE21=34005 TEXTURE22=34006 TEXTURE23=34007 TEXTURE24=34008 TEXTURE25=34009
    TEXTURE26=34010 TEXTURE27=34011 TEXTURE28=34012 TEXTURE29=34013 TEXTURE30=34014 TEXTURE31=34015 ACTIVE_TEXTURE=34016
    REPEAT=10497 CLAMP_TO_EDGE=33071 MIRRORED_REPEAT=33648 FLOAT_VEC2=35664 FLOAT_VEC3=35665 FLOAT_VEC4=35666
    INT_VEC2=35667 INT_VEC3=35668 INT_VEC4=35669 BOOL=35670 BOOL_VEC2=35671 BOOL_VEC3=35672 BOOL_VEC4=35673
    FLOAT_MAT2=35674 FLOAT_MAT3=35675 FLOAT_MAT4=35676 SAMPLER_2D=35678 SAMPLER_CUBE=35680
    VERTEX_ATTRIB_ARRAY_ENABLED=34338 VERTEX_ATTRIB_ARRAY_SIZE=34339 VERTEX_ATTRIB_ARRAY_STRIDE=34340
    VERTEX_ATTRIB_ARRAY_TYPE=34341 VERTEX_ATTRIB_ARRAY_NORMALIZED=34922 VERTEX_ATTRIB_ARRAY_POINTER=34373
    VERTEX_ATTRIB_ARRAY_BUFFER_BINDING=34975 IMPLEMENTATION_COLOR_READ_TYPE=35738 IMPLEMENTATION_COLOR_READ_FORMAT=35739
    COMPILE_STATUS=35713 LOW_FLOAT=36336 MEDIUM_FLOAT=36337 HIGH_FLOAT=36338 LOW_INT=36339 MEDIUM_INT=36340
    HIGH_INT=36341 FRAMEBUFFER=36160 RENDERBUFFER=36161 RGBA4=32854 RGB5_A1=32855 RGB565=36194 DEPTH_COMPONENT16=33189
    STENCIL_INDEX8=36168 DEPTH_STENCIL=34041 RENDERBUFFER_WIDTH=36162 RENDERBUFFER_HEIGHT=36163
    RENDERBUFFER_INTERNAL_FORMAT=36164 RENDERBUFFER_RED_SIZE=36176 RENDERBUFFER_GREEN_SIZE=36177
    RENDERBUFFER_BLUE_SIZE=36178 RENDERBUFFER_ALPHA_SIZE=36179 RENDERBUFFER_DEPTH_SIZE=36180
    RENDERBUFFER_STENCIL_SIZE=36181 FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE=36048 FRAMEBUFFER_ATTACHMENT_OBJECT_NAME=36049
    FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL=36050 FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE=36051
    COLOR_ATTACHMENT0=36064 DEPTH_ATTACHMENT=36096 STENCIL_ATTACHMENT=36128 DEPTH_STENCIL_ATTACHMENT=33306 NONE=0
    FRAMEBUFFER_COMPLETE=36053 FRAMEBUFFER_INCOMPLETE_ATTACHMENT=36054 FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT=36055
    FRAMEBUFFER_INCOMPLETE_DIMENSIONS=36057 FRAMEBUFFER_UNSUPPORTED=36061 FRAMEBUFFER_BINDING=36006
    RENDERBUFFER_BINDING=36007 MAX_RENDERBUFFER_SIZE=34024 INVALID_FRAMEBUFFER_OPERATION=1286 UNPACK_FLIP_Y_WEBGL=37440
    UNPACK_PREMULTIPLY_ALPHA_WEBGL=37441 CONTEXT_LOST_WEBGL=37442 UNPACK_COLORSPACE_CONVERSION_WEBGL=37443
    BROWSER_DEFAULT_WEBGL=37444 activeTexture(1 attachShader(2 bindAttribLocation(3 bindRenderbuffer(2 blendColor(4
    blendEquation(1 blendEquationSeparate(2 blendFunc(2 blendFuncSeparate(4 bufferData(3 bufferSubData(3
    checkFramebufferStatus(1 compileShader(1 compressedTexImage2D(7 compressedTexSubImage2D(8 copyTexImage2D(8
    copyTexSubImage2D(8 createBuffer(0 createFramebuffer(0 createProgram(0 createRenderbuffer(0 createShader(1
    createTexture(0 cullFace(1 deleteBuffer(1 deleteFramebuffer(1 deleteProgram(1 deleteRenderbuffer(1 deleteShader(1
    deleteTexture(1 depthFunc(1 depthMask(1 depthRange(2 detachShader(2 disable(1 enable(1 finish(0 flush(0
    framebufferRenderbuffer(4 framebufferTexture2D(5 frontFace(1 generateMipmap(1 getActiveAttrib(2 getActiveUniform(2
    getAttachedShaders(1 getAttribLocation(2 getBufferParameter(2 getContextAttributes(0 getError(0 getExtension(1
    getFramebufferAttachmentParameter(3 getParameter(1 getProgramInfoLog(1 getProgramParameter(2
    getRenderbufferParameter(2 getShaderInfoLog(1 getShaderParameter(2 getShaderPrecisionFormat(2 getShaderSource(1
    getSupportedExtensions(0 getTexParameter(2 getUniform(2 getUniformLocation(2 getVertexAttrib(2
    getVertexAttribOffset(2 hint(2 isBuffer(1 isContextLost(0 isEnabled(1 isFramebuffer(1 isProgram(1 isRenderbuffer(1
    isShader(1 isTexture(1 lineWidth(1 linkProgram(1 pixelStorei(2 polygonOffset(2 readPixels(7 renderbufferStorage(4
    sampleCoverage(2 shaderSource(2 stencilFunc(3 stencilFuncSeparate(4 stencilMask(1 stencilMaskSeparate(2 stencilOp(3
    stencilOpSeparate(4 texImage2D(6 texParameterf(3 texParameteri(3 texSubImage2D(7 useProgram(1 validateProgram(1
    bindBuffer(2 bindFramebuffer(2 bindTexture(2 clear(1 clearColor(4 clearDepth(1 clearStencil(1 colorMask(4
    disableVertexAttribArray(1 drawArrays(3 drawElements(4 enableVertexAttribArray(1 scissor(4 uniform1f(2 uniform1fv(2
    uniform1i(2 uniform1iv(2 uniform2f(3 uniform2fv(2 uniform2i(3 uniform2iv(2 uniform3f(4 uniform3fv(2 uniform3i(4
    uniform3iv(2 uniform4f(5 uniform4fv(2 uniform4i(5 uniform4iv(2 uniformMatrix2fv(3 uniformMatrix3fv(3
    uniformMatrix4fv(3 vertexAttrib1f(2 vertexAttrib1fv(2 vertexAttrib2f(3 vertexAttrib2fv(2 vertexAttrib3f(4
    vertexAttrib3fv(2 vertexAttrib4f(5 vertexAttrib4fv(2 vertexAttribPointer(6 viewport(4 drawingBufferFormat!
    RGB8=32849 RGBA8=32856 drawingBufferStorage(3 makeXRCompatible(0`,
  "WebGL2RenderingContext.prototype": `
    canvas! drawingBufferWidth! drawingBufferHeight! drawingBufferColorSpace unpackColorSpace DEPTH_BUFFER_BIT=256
    STENCIL_BUFFER_BIT=1024 COLOR_BUFFER_BIT=16384 POINTS=0 LINES=1 LINE_LOOP=2 LINE_STRIP=3 TRIANGLES=4
    TRIANGLE_STRIP=5 TRIANGLE_FAN=6 ZERO=0 ONE=1 SRC_COLOR=768 ONE_MINUS_SRC_COLOR=769 SRC_ALPHA=770
    ONE_MINUS_SRC_ALPHA=771 DST_ALPHA=772 ONE_MINUS_DST_ALPHA=773 DST_COLOR=774 ONE_MINUS_DST_COLOR=775
    SRC_ALPHA_SATURATE=776 FUNC_ADD=32774 BLEND_EQUATION=32777 BLEND_EQUATION_RGB=32777 BLEND_EQUATION_ALPHA=34877
    FUNC_SUBTRACT=32778 FUNC_REVERSE_SUBTRACT=32779 BLEND_DST_RGB=32968 BLEND_SRC_RGB=32969 BLEND_DST_ALPHA=32970
    BLEND_SRC_ALPHA=32971 CONSTANT_COLOR=32769 ONE_MINUS_CONSTANT_COLOR=32770 CONSTANT_ALPHA=32771
    ONE_MINUS_CONSTANT_ALPHA=32772 BLEND_COLOR=32773 ARRAY_BUFFER=34962 ELEMENT_ARRAY_BUFFER=34963
    ARRAY_BUFFER_BINDING=34964 ELEMENT_ARRAY_BUFFER_BINDING=34965 STREAM_DRAW=35040 STATIC_DRAW=35044 DYNAMIC_DRAW=35048
    BUFFER_SIZE=34660 BUFFER_USAGE=34661 CURRENT_VERTEX_ATTRIB=34342 FRONT=1028 BACK=1029 FRONT_AND_BACK=1032
    TEXTURE_2D=3553 CULL_FACE=2884 BLEND=3042 DITHER=3024 STENCIL_TEST=2960 DEPTH_TEST=2929 SCISSOR_TEST=3089
    POLYGON_OFFSET_FILL=32823 SAMPLE_ALPHA_TO_COVERAGE=32926 SAMPLE_COVERAGE=32928 NO_ERROR=0 INVALID_ENUM=1280
    INVALID_VALUE=1281 INVALID_OPERATION=1282 OUT_OF_MEMORY=1285 CW=2304 CCW=2305 LINE_WIDTH=2849
    ALIASED_POINT_SIZE_RANGE=33901 ALIASED_LINE_WIDTH_RANGE=33902 CULL_FACE_MODE=2885 FRONT_FACE=2886 DEPTH_RANGE=2928
    DEPTH_WRITEMASK=2930 DEPTH_CLEAR_VALUE=2931 DEPTH_FUNC=2932 STENCIL_CLEAR_VALUE=2961 STENCIL_FUNC=2962
    STENCIL_FAIL=2964 STENCIL_PASS_DEPTH_FAIL=2965 STENCIL_PASS_DEPTH_PASS=2966 STENCIL_REF=2967 STENCIL_VALUE_MASK=2963
    STENCIL_WRITEMASK=2968 STENCIL_BACK_FUNC=34816 STENCIL_BACK_FAIL=34817 STENCIL_BACK_PASS_DEPTH_FAIL=34818
    STENCIL_BACK_PASS_DEPTH_PASS=34819 STENCIL_BACK_REF=36003 STENCIL_BACK_VALUE_MASK=36004 STENCIL_BACK_WRITEMASK=36005
    VIEWPORT=2978 SCISSOR_BOX=3088 COLOR_CLEAR_VALUE=3106 COLOR_WRITEMASK=3107 UNPACK_ALIGNMENT=3317 PACK_ALIGNMENT=3333
    MAX_TEXTURE_SIZE=3379 MAX_VIEWPORT_DIMS=3386 SUBPIXEL_BITS=3408 RED_BITS=3410 GREEN_BITS=3411 BLUE_BITS=3412
    ALPHA_BITS=3413 DEPTH_BITS=3414 STENCIL_BITS=3415 POLYGON_OFFSET_UNITS=10752 POLYGON_OFFSET_FACTOR=32824
    TEXTURE_BINDING_2D=32873 SAMPLE_BUFFERS=32936 SAMPLES=32937 SAMPLE_COVERAGE_VALUE=32938 SAMPLE_COVERAGE_INVERT=32939
    COMPRESSED_TEXTURE_FORMATS=34467 DONT_CARE=4352 FASTEST=4353 NICEST=4354 GENERATE_MIPMAP_HINT=33170 BYTE=5120
    UNSIGNED_BYTE=5121 SHORT=5122 UNSIGNED_SHORT=5123 INT=5124 UNSIGNED_INT=5125 FLOAT=5126 DEPTH_COMPONENT=6402
    ALPHA=6406 RGB=6407 RGBA=6408 LUMINANCE=6409 LUMINANCE_ALPHA=6410 UNSIGNED_SHORT_4_4_4_4=32819
    UNSIGNED_SHORT_5_5_5_1=32820 UNSIGNED_SHORT_5_6_5=33635 FRAGMENT_SHADER=35632 VERTEX_SHADER=35633
    MAX_VERTEX_ATTRIBS=34921 MAX_VERTEX_UNIFORM_VECTORS=36347 MAX_VARYING_VECTORS=36348
    MAX_COMBINED_TEXTURE_IMAGE_UNITS=35661 MAX_VERTEX_TEXTURE_IMAGE_UNITS=35660 MAX_TEXTURE_IMAGE_UNITS=34930
    MAX_FRAGMENT_UNIFORM_VECTORS=36349 SHADER_TYPE=35663 DELETE_STATUS=35712 LINK_STATUS=35714 VALIDATE_STATUS=35715
    ATTACHED_SHADERS=35717 ACTIVE_UNIFORMS=35718 ACTIVE_ATTRIBUTES=35721 SHADING_LANGUAGE_VERSION=35724
    CURRENT_PROGRAM=35725 NEVER=512 LESS=513 EQUAL=514 LEQUAL=515 GREATER=516 NOTEQUAL=517 GEQUAL=518 ALWAYS=519
    KEEP=7680 REPLACE=7681 INCR=7682 DECR=7683 INVERT=5386 INCR_WRAP=34055 DECR_WRAP=34056 VENDOR=7936 RENDERER=7937
    VERSION=7938 NEAREST=9728 LINEAR=9729 NEAREST_MIPMAP_NEAREST=9984 LINEAR_MIPMAP_NEAREST=9985
    NEAREST_MIPMAP_LINEAR=9986 LINEAR_MIPMAP_LINEAR=9987 TEXTURE_MAG_FILTER=10240 TEXTURE_MIN_FILTER=10241
    TEXTURE_WRAP_S=10242 TEXTURE_WRAP_T=10243 TEXTURE=5890 TEXTURE_CUBE_MAP=34067 TEXTURE_BINDING_CUBE_MAP=34068
    TEXTURE_CUBE_MAP_POSITIVE_X=34069 TEXTURE_CUBE_MAP_NEGATIVE_X=34070 TEXTURE_CUBE_MAP_POSITIVE_Y=34071
    TEXTURE_CUBE_MAP_NEGATIVE_Y=34072 TEXTURE_CUBE_MAP_POSITIVE_Z=34073 TEXTURE_CUBE_MAP_NEGATIVE_Z=34074
    MAX_CUBE_MAP_TEXTURE_SIZE=34076 TEXTURE0=33984 TEXTURE1=33985 TEXTURE2=33986 TEXTURE3=33987 TEXTURE4=33988
    TEXTURE5=33989 TEXTURE6=33990 TEXTURE7=33991 TEXTURE8=33992 TEXTURE9=33993 TEXTURE10=33994 TEXTURE11=33995
    TEXTURE12=33996 TEXTURE13=33997 TEXTURE14=33998 TEXTURE15=33999 TEXTURE16=34000 TEXTURE17=34001 TEXTURE18=34002
    TEXTURE19=34003 TEXTURE20=34004 TEXTURE21=34005 TEXTURE22=34006 TEXTURE23=34007 TEXTURE24=34008 TEXTURE25=34009
    TEXTURE26=34010 TEXTURE27=34011 TEXTURE28=34012 TEXTURE29=34013 TEXTURE30=34014 TEXTURE31=34015 ACTIVE_TEXTURE=34016
    REPEAT=10497 CLAMP_TO_EDGE=33071 MIRRORED_REPEAT=33648 FLOAT_VEC2=35664 FLOAT_VEC3=35665 FLOAT_VEC4=35666
    INT_VEC2=35667 INT_VEC3=35668 INT_VEC4=35669 BOOL=35670 BOOL_VEC2=35671 BOOL_VEC3=35672 BOOL_VEC4=35673
    FLOAT_MAT2=35674 FLOAT_MAT3=35675 FLOAT_MAT4=35676 SAMPLER_2D=35678 SAMPLER_CUBE=35680
    VERTEX_ATTRIB_ARRAY_ENABLED=34338 VERTEX_ATTRIB_ARRAY_SIZE=34339 VERTEX_ATTRIB_ARRAY_STRIDE=34340
    VERTEX_ATTRIB_ARRAY_TYPE=34341 VERTEX_ATTRIB_ARRAY_NORMALIZED=34922 VERTEX_ATTRIB_ARRAY_POINTER=34373
    VERTEX_ATTRIB_ARRAY_BUFFER_BINDING=34975 IMPLEMENTATION_COLOR_READ_TYPE=35738 IMPLEMENTATION_COLOR_READ_FORMAT=35739
    COMPILE_STATUS=35713 LOW_FLOAT=36336 MEDIUM_FLOAT=36337 HIGH_FLOAT=36338 LOW_INT=36339 MEDIUM_INT=36340
    HIGH_INT=36341 FRAMEBUFFER=36160 RENDERBUFFER=36161 RGBA4=32854 RGB5_A1=32855 RGB565=36194 DEPTH_COMPONENT16=33189
    STENCIL_INDEX8=36168 DEPTH_STENCIL=34041 RENDERBUFFER_WIDTH=36162 RENDERBUFFER_HEIGHT=36163
    RENDERBUFFER_INTERNAL_FORMAT=36164 RENDERBUFFER_RED_SIZE=36176 RENDERBUFFER_GREEN_SIZE=36177
    RENDERBUFFER_BLUE_SIZE=36178 RENDERBUFFER_ALPHA_SIZE=36179 RENDERBUFFER_DEPTH_SIZE=36180
    RENDERBUFFER_STENCIL_SIZE=36181 FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE=36048 FRAMEBUFFER_ATTACHMENT_OBJECT_NAME=36049
    FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL=36050 FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE=36051
    COLOR_ATTACHMENT0=36064 DEPTH_ATTACHMENT=36096 STENCIL_ATTACHMENT=36128 DEPTH_STENCIL_ATTACHMENT=33306 NONE=0
    FRAMEBUFFER_COMPLETE=36053 FRAMEBUFFER_INCOMPLETE_ATTACHMENT=36054 FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT=36055
    FRAMEBUFFER_INCOMPLETE_DIMENSIONS=36057 FRAMEBUFFER_UNSUPPORTED=36061 FRAMEBUFFER_BINDING=36006
    RENDERBUFFER_BINDING=36007 MAX_RENDERBUFFER_SIZE=34024 INVALID_FRAMEBUFFER_OPERATION=1286 UNPACK_FLIP_Y_WEBGL=37440
    UNPACK_PREMULTIPLY_ALPHA_WEBGL=37441 CONTEXT_LOST_WEBGL=37442 UNPACK_COLORSPACE_CONVERSION_WEBGL=37443
    BROWSER_DEFAULT_WEBGL=37444 READ_BUFFER=3074 UNPACK_ROW_LENGTH=3314 UNPACK_SKIP_ROWS=3315 UNPACK_SKIP_PIXELS=3316
    PACK_ROW_LENGTH=3330 PACK_SKIP_ROWS=3331 PACK_SKIP_PIXELS=3332 COLOR=6144 DEPTH=6145 STENCIL=6146 RED=6403
    RGB8=32849 RGBA8=32856 RGB10_A2=32857 TEXTURE_BINDING_3D=32874 UNPACK_SKIP_IMAGES=32877 UNPACK_IMAGE_HEIGHT=32878
    TEXTURE_3D=32879 TEXTURE_WRAP_R=32882 MAX_3D_TEXTURE_SIZE=32883 UNSIGNED_INT_2_10_10_10_REV=33640
    MAX_ELEMENTS_VERTICES=33000 MAX_ELEMENTS_INDICES=33001 TEXTURE_MIN_LOD=33082 TEXTURE_MAX_LOD=33083
    TEXTURE_BASE_LEVEL=33084 TEXTURE_MAX_LEVEL=33085 MIN=32775 MAX=32776 DEPTH_COMPONENT24=33190
    MAX_TEXTURE_LOD_BIAS=34045 TEXTURE_COMPARE_MODE=34892 TEXTURE_COMPARE_FUNC=34893 CURRENT_QUERY=34917
    QUERY_RESULT=34918 QUERY_RESULT_AVAILABLE=34919 STREAM_READ=35041 STREAM_COPY=35042 STATIC_READ=35045
    STATIC_COPY=35046 DYNAMIC_READ=35049 DYNAMIC_COPY=35050 MAX_DRAW_BUFFERS=34852 DRAW_BUFFER0=34853 DRAW_BUFFER1=34854
    DRAW_BUFFER2=34855 DRAW_BUFFER3=34856 DRAW_BUFFER4=34857 DRAW_BUFFER5=34858 DRAW_BUFFER6=34859 DRAW_BUFFER7=34860
    DRAW_BUFFER8=34861 DRAW_BUFFER9=34862 DRAW_BUFFER10=34863 DRAW_BUFFER11=34864 DRAW_BUFFER12=34865
    DRAW_BUFFER13=34866 DRAW_BUFFER14=34867 DRAW_BUFFER15=34868 MAX_FRAGMENT_UNIFORM_COMPONENTS=35657
    MAX_VERTEX_UNIFORM_COMPONENTS=35658 SAMPLER_3D=35679 SAMPLER_2D_SHADOW=35682 FRAGMENT_SHADER_DERIVATIVE_HINT=35723
    PIXEL_PACK_BUFFER=35051 PIXEL_UNPACK_BUFFER=35052 PIXEL_PACK_BUFFER_BINDING=35053 PIXEL_UNPACK_BUFFER_BINDING=35055
    FLOAT_MAT2x3=35685 FLOAT_MAT2x4=35686 FLOAT_MAT3x2=35687 FLOAT_MAT3x4=35688 FLOAT_MAT4x2=35689 FLOAT_MAT4x3=35690
    SRGB=35904 SRGB8=35905 SRGB8_ALPHA8=35907 COMPARE_REF_TO_TEXTURE=34894 RGBA32F=34836 RGB32F=34837 RGBA16F=34842
    RGB16F=34843 VERTEX_ATTRIB_ARRAY_INTEGER=35069 MAX_ARRAY_TEXTURE_LAYERS=35071 MIN_PROGRAM_TEXEL_OFFSET=35076
    MAX_PROGRAM_TEXEL_OFFSET=35077 MAX_VARYING_COMPONENTS=35659 TEXTURE_2D_ARRAY=35866 TEXTURE_BINDING_2D_ARRAY=35869
    R11F_G11F_B10F=35898 UNSIGNED_INT_10F_11F_11F_REV=35899 RGB9_E5=35901 UNSIGNED_INT_5_9_9_9_REV=35902
    TRANSFORM_FEEDBACK_BUFFER_MODE=35967 MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS=35968
    TRANSFORM_FEEDBACK_VARYINGS=35971 TRANSFORM_FEEDBACK_BUFFER_START=35972 TRANSFORM_FEEDBACK_BUFFER_SIZE=35973
    TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN=35976 RASTERIZER_DISCARD=35977
    MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS=35978 MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS=35979
    INTERLEAVED_ATTRIBS=35980 SEPARATE_ATTRIBS=35981 TRANSFORM_FEEDBACK_BUFFER=35982
    TRANSFORM_FEEDBACK_BUFFER_BINDING=35983 RGBA32UI=36208 RGB32UI=36209 RGBA16UI=36214 RGB16UI=36215 RGBA8UI=36220
    RGB8UI=36221 RGBA32I=36226 RGB32I=36227 RGBA16I=36232 RGB16I=36233 RGBA8I=36238 RGB8I=36239 RED_INTEGER=36244
    RGB_INTEGER=36248 RGBA_INTEGER=36249 SAMPLER_2D_ARRAY=36289 SAMPLER_2D_ARRAY_SHADOW=36292 SAMPLER_CUBE_SHADOW=36293
    UNSIGNED_INT_VEC2=36294 UNSIGNED_INT_VEC3=36295 UNSIGNED_INT_VEC4=36296 INT_SAMPLER_2D=36298 INT_SAMPLER_3D=36299
    INT_SAMPLER_CUBE=36300 INT_SAMPLER_2D_ARRAY=36303 UNSIGNED_INT_SAMPLER_2D=36306 UNSIGNED_INT_SAMPLER_3D=36307
    UNSIGNED_INT_SAMPLER_CUBE=36308 UNSIGNED_INT_SAMPLER_2D_ARRAY=36311 DEPTH_COMPONENT32F=36012 DEPTH32F_STENCIL8=36013
    FLOAT_32_UNSIGNED_INT_24_8_REV=36269 FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING=33296
    FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE=33297 FRAMEBUFFER_ATTACHMENT_RED_SIZE=33298
    FRAMEBUFFER_ATTACHMENT_GREEN_SIZE=33299 FRAMEBUFFER_ATTACHMENT_BLUE_SIZE=33300
    FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE=33301 FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE=33302
    FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE=33303 FRAMEBUFFER_DEFAULT=33304 UNSIGNED_INT_24_8=34042 DEPTH24_STENCIL8=35056
    UNSIGNED_NORMALIZED=35863 DRAW_FRAMEBUFFER_BINDING=36006 READ_FRAMEBUFFER=36008 DRAW_FRAMEBUFFER=36009
    READ_FRAMEBUFFER_BINDING=36010 RENDERBUFFER_SAMPLES=36011 FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER=36052
    MAX_COLOR_ATTACHMENTS=36063 COLOR_ATTACHMENT1=36065 COLOR_ATTACHMENT2=36066 COLOR_ATTACHMENT3=36067
    COLOR_ATTACHMENT4=36068 COLOR_ATTACHMENT5=36069 COLOR_ATTACHMENT6=36070 COLOR_ATTACHMENT7=36071
    COLOR_ATTACHMENT8=36072 COLOR_ATTACHMENT9=36073 COLOR_ATTACHMENT10=36074 COLOR_ATTACHMENT11=36075
    COLOR_ATTACHMENT12=36076 COLOR_ATTACHMENT13=36077 COLOR_ATTACHMENT14=36078 COLOR_ATTACHMENT15=36079
    FRAMEBUFFER_INCOMPLETE_MULTISAMPLE=36182 MAX_SAMPLES=36183 HALF_FLOAT=5131 RG=33319 RG_INTEGER=33320 R8=33321
    RG8=33323 R16F=33325 R32F=33326 RG16F=33327 RG32F=33328 R8I=33329 R8UI=33330 R16I=33331 R16UI=33332 R32I=33333
    R32UI=33334 RG8I=33335 RG8UI=33336 RG16I=33337 RG16UI=33338 RG32I=33339 RG32UI=33340 VERTEX_ARRAY_BINDING=34229
    R8_SNORM=36756 RG8_SNORM=36757 RGB8_SNORM=36758 RGBA8_SNORM=36759 SIGNED_NORMALIZED=36764 COPY_READ_BUFFER=36662
    COPY_WRITE_BUFFER=36663 COPY_READ_BUFFER_BINDING=36662 COPY_WRITE_BUFFER_BINDING=36663 UNIFORM_BUFFER=35345
    UNIFORM_BUFFER_BINDING=35368 UNIFORM_BUFFER_START=35369 UNIFORM_BUFFER_SIZE=35370 MAX_VERTEX_UNIFORM_BLOCKS=35371
    MAX_FRAGMENT_UNIFORM_BLOCKS=35373 MAX_COMBINED_UNIFORM_BLOCKS=35374 MAX_UNIFORM_BUFFER_BINDINGS=35375
    MAX_UNIFORM_BLOCK_SIZE=35376 MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS=35377
    MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS=35379 UNIFORM_BUFFER_OFFSET_ALIGNMENT=35380 ACTIVE_UNIFORM_BLOCKS=35382
    UNIFORM_TYPE=35383 UNIFORM_SIZE=35384 UNIFORM_BLOCK_INDEX=35386 UNIFORM_OFFSET=35387 UNIFORM_ARRAY_STRIDE=35388
    UNIFORM_MATRIX_STRIDE=35389 UNIFORM_IS_ROW_MAJOR=35390 UNIFORM_BLOCK_BINDING=35391 UNIFORM_BLOCK_DATA_SIZE=35392
    UNIFORM_BLOCK_ACTIVE_UNIFORMS=35394 UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES=35395
    UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER=35396 UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER=35398
    INVALID_INDEX=4294967295 MAX_VERTEX_OUTPUT_COMPONENTS=37154 MAX_FRAGMENT_INPUT_COMPONENTS=37157
    MAX_SERVER_WAIT_TIMEOUT=37137 OBJECT_TYPE=37138 SYNC_CONDITION=37139 SYNC_STATUS=37140 SYNC_FLAGS=37141
    SYNC_FENCE=37142 SYNC_GPU_COMMANDS_COMPLETE=37143 UNSIGNALED=37144 SIGNALED=37145 ALREADY_SIGNALED=37146
    TIMEOUT_EXPIRED=37147 CONDITION_SATISFIED=37148 WAIT_FAILED=37149 SYNC_FLUSH_COMMANDS_BIT=1
    VERTEX_ATTRIB_ARRAY_DIVISOR=35070 ANY_SAMPLES_PASSED=35887 ANY_SAMPLES_PASSED_CONSERVATIVE=36202
    SAMPLER_BINDING=35097 RGB10_A2UI=36975 INT_2_10_10_10_REV=36255 TRANSFORM_FEEDBACK=36386
    TRANSFORM_FEEDBACK_PAUSED=36387 TRANSFORM_FEEDBACK_ACTIVE=36388 TRANSFORM_FEEDBACK_BINDING=36389
    TEXTURE_IMMUTABLE_FORMAT=37167 MAX_ELEMENT_INDEX=36203 TEXTURE_IMMUTABLE_LEVELS=33503 TIMEOUT_IGNORED=-1
    MAX_CLIENT_WAIT_TIMEOUT_WEBGL=37447 activeTexture(1 attachShader(2 beginQuery(2 beginTransformFeedback(1
    bindAttribLocation(3 bindBufferBase(3 bindBufferRange(5 bindRenderbuffer(2 bindSampler(2 bindTransformFeedback(2
    bindVertexArray(1 blendColor(4 blendEquation(1 blendEquationSeparate(2 blendFunc(2 blendFuncSeparate(4
    blitFramebuffer(10 bufferData(3 bufferSubData(3 checkFramebufferStatus(1 clientWaitSync(3 compileShader(1
    compressedTexImage2D(7 compressedTexImage3D(8 compressedTexSubImage2D(8 compressedTexSubImage3D(10
    copyBufferSubData(5 copyTexImage2D(8 copyTexSubImage2D(8 copyTexSubImage3D(9 createBuffer(0 createFramebuffer(0
    createProgram(0 createQuery(0 createRenderbuffer(0 createSampler(0 createShader(1 createTexture(0
    createTransformFeedback(0 createVertexArray(0 cullFace(1 deleteBuffer(1 deleteFramebuffer(1 deleteProgram(1
    deleteQuery(1 deleteRenderbuffer(1 deleteSampler(1 deleteShader(1 deleteSync(1 deleteTexture(1
    deleteTransformFeedback(1 deleteVertexArray(1 depthFunc(1 depthMask(1 depthRange(2 detachShader(2 disable(1
    drawArraysInstanced(4 drawElementsInstanced(5 drawRangeElements(6 enable(1 endQuery(1 endTransformFeedback(0
    fenceSync(2 finish(0 flush(0 framebufferRenderbuffer(4 framebufferTexture2D(5 framebufferTextureLayer(5 frontFace(1
    generateMipmap(1 getActiveAttrib(2 getActiveUniform(2 getActiveUniformBlockName(2 getActiveUniformBlockParameter(3
    getActiveUniforms(3 getAttachedShaders(1 getAttribLocation(2 getBufferParameter(2 getBufferSubData(3
    getContextAttributes(0 getError(0 getExtension(1 getFragDataLocation(2 getFramebufferAttachmentParameter(3
    getIndexedParameter(2 getInternalformatParameter(3 getParameter(1 getProgramInfoLog(1 getProgramParameter(2
    getQuery(2 getQueryParameter(2 getRenderbufferParameter(2 getSamplerParameter(2 getShaderInfoLog(1
    getShaderParameter(2 getShaderPrecisionFormat(2 getShaderSource(1 getSupportedExtensions(0 getSyncParameter(2
    getTexParameter(2 getTransformFeedbackVarying(2 getUniform(2 getUniformBlockIndex(2 getUniformIndices(2
    getUniformLocation(2 getVertexAttrib(2 getVertexAttribOffset(2 hint(2 invalidateFramebuffer(2
    invalidateSubFramebuffer(6 isBuffer(1 isContextLost(0 isEnabled(1 isFramebuffer(1 isProgram(1 isQuery(1
    isRenderbuffer(1 isSampler(1 isShader(1 isSync(1 isTexture(1 isTransformFeedback(1 isVertexArray(1 lineWidth(1
    linkProgram(1 pauseTransformFeedback(0 pixelStorei(2 polygonOffset(2 readBuffer(1 readPixels(7 renderbufferStorage(4
    renderbufferStorageMultisample(5 resumeTransformFeedback(0 sampleCoverage(2 samplerParameterf(3 samplerParameteri(3
    shaderSource(2 stencilFunc(3 stencilFuncSeparate(4 stencilMask(1 stencilMaskSeparate(2 stencilOp(3
    stencilOpSeparate(4 texImage2D(6 texImage3D(10 texParameterf(3 texParameteri(3 texStorage2D(5 texStorage3D(6
    texSubImage2D(7 texSubImage3D(11 transformFeedbackVaryings(3 uniform1ui(2 uniform2ui(3 uniform3ui(4 uniform4ui(5
    uniformBlockBinding(3 useProgram(1 validateProgram(1 vertexAttribDivisor(2 vertexAttribI4i(5 vertexAttribI4ui(5
    vertexAttribIPointer(5 waitSync(3 bindBuffer(2 bindFramebuffer(2 bindTexture(2 clear(1 clearBufferfi(4
    clearBufferfv(3 clearBufferiv(3 clearBufferuiv(3 clearColor(4 clearDepth(1 clearStencil(1 colorMask(4
    disableVertexAttribArray(1 drawArrays(3 drawBuffers(1 drawElements(4 enableVertexAttribArray(1 scissor(4 uniform1f(2
    uniform1fv(2 uniform1i(2 uniform1iv(2 uniform1uiv(2 uniform2f(3 uniform2fv(2 uniform2i(3 uniform2iv(2 uniform2uiv(2
    uniform3f(4 uniform3fv(2 uniform3i(4 uniform3iv(2 uniform3uiv(2 uniform4f(5 uniform4fv(2 uniform4i(5 uniform4iv(2
    uniform4uiv(2 uniformMatrix2fv(3 uniformMatrix2x3fv(3 uniformMatrix2x4fv(3 uniformMatrix3fv(3 uniformMatrix3x2fv(3
    uniformMatrix3x4fv(3 uniformMatrix4fv(3 uniformMatrix4x2fv(3 uniformMatrix4x3fv(3 vertexAttrib1f(2 vertexAttrib1fv(2
    vertexAttrib2f(3 vertexAttrib2fv(2 vertexAttrib3f(4 vertexAttrib3fv(2 vertexAttrib4f(5 vertexAttrib4fv(2
    vertexAttribI4iv(2 vertexAttribI4uiv(2 vertexAttribPointer(6 viewport(4 drawingBufferFormat! drawingBufferStorage(3
    makeXRCompatible(0`,
  "AudioContext.prototype": `
    baseLatency! outputLatency! onerror close(0 createMediaElementSource(1 createMediaStreamDestination(0
    createMediaStreamSource(1 getOutputTimestamp(0 resume(0 suspend(0 playbackStats! sinkId! onsinkchange setSinkId(1`,
  "BaseAudioContext.prototype": `
    destination! sampleRate! currentTime! listener! state! onstatechange createAnalyser(0 createBiquadFilter(0
    createBuffer(3 createBufferSource(0 createChannelMerger(0 createChannelSplitter(0 createConstantSource(0
    createConvolver(0 createDelay(0 createDynamicsCompressor(0 createGain(0 createIIRFilter(2 createOscillator(0
    createPanner(0 createPeriodicWave(2 createScriptProcessor(0 createStereoPanner(0 createWaveShaper(0
    decodeAudioData(1 renderQuantumSize! audioWorklet!`,
  "HTMLAnchorElement.prototype": `
    download ping rel relList referrerPolicy text coords charset name rev shape target href origin! protocol username
    password host hostname port pathname search hash hreflang type interestForElement toString(0 hrefTranslate
    attributionSrc`,
  "HTMLAreaElement.prototype": `
    alt coords download shape ping rel relList referrerPolicy origin! protocol username password host hostname port
    pathname search hash noHref target href interestForElement toString(0 attributionSrc`,
  "HTMLAudioElement.prototype": "",
  "HTMLBRElement.prototype": `
    clear`,
  "HTMLBaseElement.prototype": `
    href target`,
  "HTMLBodyElement.prototype": `
    text link vLink aLink bgColor background onblur onerror onfocus onload onresize onscroll onafterprint onbeforeprint
    onbeforeunload onhashchange onlanguagechange onmessage onmessageerror onoffline ononline onpagehide onpageshow
    onpopstate onrejectionhandled onstorage onunhandledrejection onunload ongamepadconnected ongamepaddisconnected`,
  "HTMLButtonElement.prototype": `
    disabled form! formAction formEnctype formMethod formNoValidate formTarget name type value willValidate! validity!
    validationMessage! labels! popoverTargetElement popoverTargetAction commandForElement command interestForElement
    checkValidity(0 reportValidity(0 setCustomValidity(1`,
  "HTMLCameraElement.prototype": `
    error! oncancel onerror ontrack track! setConstraints(0`,
  "HTMLCanvasElement.prototype": `
    width height captureStream(0 getContext(1 toBlob(1 toDataURL(0 transferControlToOffscreen(0`,
  "HTMLDListElement.prototype": `
    compact`,
  "HTMLDataElement.prototype": `
    value`,
  "HTMLDataListElement.prototype": `
    options!`,
  "HTMLDetailsElement.prototype": `
    open name`,
  "HTMLDialogElement.prototype": `
    open returnValue closedBy close(0 requestClose(0 show(0 showModal(0`,
  "HTMLDirectoryElement.prototype": `
    compact`,
  "HTMLDivElement.prototype": `
    align`,
  "HTMLElement.prototype": `
    title lang translate dir hidden inert accessKey draggable spellcheck autocapitalize editContext contentEditable
    enterKeyHint isContentEditable! inputMode virtualKeyboardPolicy offsetParent! offsetTop! offsetLeft! offsetWidth!
    offsetHeight! popover innerText outerText writingSuggestions onabort onbeforeinput onbeforematch onbeforetoggle
    onblur oncancel oncanplay oncanplaythrough onchange onclick onclose oncommand oncontentvisibilityautostatechange
    oncontextlost oncontextmenu oncontextrestored oncuechange ondblclick ondrag ondragend ondragenter ondragleave
    ondragover ondragstart ondrop ondurationchange onemptied onended onerror onfocus onformdata oninput oninvalid
    onkeydown onkeypress onkeyup onload onloadeddata onloadedmetadata onloadstart onmousedown onmouseenter onmouseleave
    onmousemove onmouseout onmouseover onmouseup onmousewheel onpause onplay onplaying onprogress onratechange onreset
    onresize onscroll onscrollend onsecuritypolicyviolation onseeked onseeking onselect onslotchange onstalled onsubmit
    onsuspend ontimeupdate ontoggle onvolumechange onwaiting onwebkitanimationend onwebkitanimationiteration
    onwebkitanimationstart onwebkittransitionend onwheel onauxclick ongotpointercapture onlostpointercapture
    onpointerdown onpointermove onpointerup onpointercancel onpointerover onpointerout onpointerenter onpointerleave
    onselectstart onselectionchange onanimationcancel onanimationend onanimationiteration onanimationstart
    ontransitionrun ontransitionstart ontransitionend ontransitioncancel onbeforexrselect oncopy oncut onpaste dataset!
    nonce autofocus tabIndex style attributeStyleMap! attachInternals(0 blur(0 click(0 focus(0 hidePopover(0
    showPopover(0 togglePopover(0 autocorrect onscrollsnapchange onscrollsnapchanging focusGroup focusGroupStart
    onpointerrawupdate`,
  "HTMLEmbedElement.prototype": `
    src type width height align name getSVGDocument(0`,
  "HTMLFencedFrameElement.prototype": `
    width height sandbox config allow`,
  "HTMLFieldSetElement.prototype": `
    disabled form! name type! elements! willValidate! validity! validationMessage! checkValidity(0 reportValidity(0
    setCustomValidity(1`,
  "HTMLFontElement.prototype": `
    color face size`,
  "HTMLFormElement.prototype": `
    acceptCharset action autocomplete enctype encoding method name noValidate target rel relList elements! length!
    checkValidity(0 reportValidity(0 requestSubmit(0 reset(0 submit(0`,
  "HTMLFrameElement.prototype": `
    name scrolling src frameBorder longDesc noResize contentDocument! contentWindow! marginHeight marginWidth`,
  "HTMLFrameSetElement.prototype": `
    cols rows onblur onerror onfocus onload onresize onscroll onafterprint onbeforeprint onbeforeunload onhashchange
    onlanguagechange onmessage onmessageerror onoffline ononline onpagehide onpageshow onpopstate onrejectionhandled
    onstorage onunhandledrejection onunload ongamepadconnected ongamepaddisconnected`,
  "HTMLGeolocationElement.prototype": `
    onlocation position! error! accuracymode autolocate watch isValid! invalidReason! initialPermissionStatus!
    permissionStatus! onpromptaction onpromptdismiss onvalidationstatuschange`,
  "HTMLHRElement.prototype": `
    align color noShade size width`,
  "HTMLHeadElement.prototype": "",
  "HTMLHeadingElement.prototype": `
    align`,
  "HTMLHtmlElement.prototype": `
    version`,
  "HTMLIFrameElement.prototype": `
    src srcdoc name sandbox allowFullscreen width height contentDocument! contentWindow! referrerPolicy csp allow
    featurePolicy! loading align scrolling frameBorder longDesc marginHeight marginWidth getSVGDocument(0 credentialless
    allowPaymentRequest privateToken browsingTopics adAuctionHeaders`,
  "HTMLImageElement.prototype": `
    alt src srcset sizes crossOrigin useMap isMap width height naturalWidth! naturalHeight! complete! currentSrc!
    referrerPolicy decoding fetchPriority loading name lowsrc align hspace vspace longDesc border x! y! decode(0
    browsingTopics attributionSrc`,
  "HTMLInputElement.prototype": `
    accept alt autocomplete defaultChecked checked dirName disabled form! files formAction formEnctype formMethod
    formNoValidate formTarget height indeterminate list! max maxLength min minLength multiple name pattern placeholder
    readOnly required size src step type defaultValue value valueAsDate valueAsNumber width willValidate! validity!
    validationMessage! labels! selectionStart selectionEnd selectionDirection align useMap webkitdirectory incremental
    popoverTargetElement popoverTargetAction checkValidity(0 reportValidity(0 select(0 setCustomValidity(1
    setRangeText(1 setSelectionRange(2 showPicker(0 stepDown(0 stepUp(0 webkitEntries! createValueRange(2`,
  "HTMLLIElement.prototype": `
    value type`,
  "HTMLLabelElement.prototype": `
    form! htmlFor control!`,
  "HTMLLegendElement.prototype": `
    form! align`,
  "HTMLLinkElement.prototype": `
    disabled href crossOrigin rel relList media hreflang type as referrerPolicy sizes fetchPriority imageSrcset
    imageSizes charset rev target sheet! integrity blocking`,
  "HTMLMapElement.prototype": `
    name areas!`,
  "HTMLMarqueeElement.prototype": `
    behavior bgColor direction height hspace loop scrollAmount scrollDelay trueSpeed vspace width start(0 stop(0`,
  "HTMLMediaElement.prototype": `
    error! src currentSrc! crossOrigin networkState! preload buffered! readyState! seeking! currentTime duration!
    paused! defaultPlaybackRate playbackRate played! seekable! ended! autoplay loop preservesPitch controls controlsList
    volume muted defaultMuted textTracks! webkitAudioDecodedByteCount! webkitVideoDecodedByteCount! onencrypted
    onwaitingforkey srcObject NETWORK_EMPTY=0 NETWORK_IDLE=1 NETWORK_LOADING=2 NETWORK_NO_SOURCE=3 HAVE_NOTHING=0
    HAVE_METADATA=1 HAVE_CURRENT_DATA=2 HAVE_FUTURE_DATA=3 HAVE_ENOUGH_DATA=4 addTextTrack(1 canPlayType(1
    captureStream(0 load(0 pause(0 play(0 loading sinkId! remote! disableRemotePlayback setSinkId(1 mediaKeys!
    setMediaKeys(1`,
  "HTMLMenuElement.prototype": `
    compact`,
  "HTMLMetaElement.prototype": `
    name httpEquiv content media scheme`,
  "HTMLMeterElement.prototype": `
    value min max low high optimum labels!`,
  "HTMLMicrophoneElement.prototype": `
    error! oncancel onerror ontrack track! setConstraints(0`,
  "HTMLModElement.prototype": `
    cite dateTime`,
  "HTMLOListElement.prototype": `
    reversed start type compact`,
  "HTMLObjectElement.prototype": `
    data type name useMap form! width height contentDocument! contentWindow! willValidate! validity! validationMessage!
    align archive code declare hspace standby vspace codeBase codeType border checkValidity(0 getSVGDocument(0
    reportValidity(0 setCustomValidity(1`,
  "HTMLOptGroupElement.prototype": `
    disabled label`,
  "HTMLOptionElement.prototype": `
    disabled form! label defaultSelected selected value text index!`,
  "HTMLOutputElement.prototype": `
    htmlFor form! name type! defaultValue value willValidate! validity! validationMessage! labels! checkValidity(0
    reportValidity(0 setCustomValidity(1`,
  "HTMLParagraphElement.prototype": `
    align`,
  "HTMLParamElement.prototype": `
    name value type valueType`,
  "HTMLPictureElement.prototype": "",
  "HTMLPreElement.prototype": `
    width`,
  "HTMLProgressElement.prototype": `
    value max position! labels!`,
  "HTMLQuoteElement.prototype": `
    cite`,
  "HTMLScriptElement.prototype": `
    src type noModule charset async defer crossOrigin text referrerPolicy fetchPriority event htmlFor integrity blocking
    textContent innerText attributionSrc`,
  "HTMLSelectElement.prototype": `
    autocomplete disabled form! multiple name required size type! options! length selectedOptions! selectedIndex value
    willValidate! validity! validationMessage! labels! add(1 checkValidity(0 item(1 namedItem(1 remove(0
    reportValidity(0 setCustomValidity(1 showPicker(0`,
  "HTMLSelectedContentElement.prototype": "",
  "HTMLSlotElement.prototype": `
    name assign(0 assignedElements(0 assignedNodes(0`,
  "HTMLSourceElement.prototype": `
    src type srcset sizes media width height`,
  "HTMLSpanElement.prototype": "",
  "HTMLStyleElement.prototype": `
    disabled media type sheet! blocking`,
  "HTMLTableCaptionElement.prototype": `
    align`,
  "HTMLTableCellElement.prototype": `
    colSpan rowSpan headers cellIndex! align axis height width ch chOff noWrap vAlign bgColor abbr scope`,
  "HTMLTableColElement.prototype": `
    span align ch chOff vAlign width`,
  "HTMLTableElement.prototype": `
    caption tHead tFoot tBodies! rows! align border frame rules summary width bgColor cellPadding cellSpacing
    createCaption(0 createTBody(0 createTFoot(0 createTHead(0 deleteCaption(0 deleteRow(1 deleteTFoot(0 deleteTHead(0
    insertRow(0`,
  "HTMLTableRowElement.prototype": `
    rowIndex! sectionRowIndex! cells! align ch chOff vAlign bgColor deleteCell(1 insertCell(0`,
  "HTMLTableSectionElement.prototype": `
    rows! align ch chOff vAlign deleteRow(1 insertRow(0`,
  "HTMLTemplateElement.prototype": `
    content! shadowRootMode shadowRootDelegatesFocus shadowRootClonable shadowRootSerializable
    shadowRootCustomElementRegistry shadowRootSlotAssignment htmlFor shadowRootReferenceTarget`,
  "HTMLTextAreaElement.prototype": `
    autocomplete cols dirName disabled form! maxLength minLength name placeholder readOnly required rows wrap type!
    defaultValue value textLength! willValidate! validity! validationMessage! labels! selectionStart selectionEnd
    selectionDirection checkValidity(0 reportValidity(0 select(0 setCustomValidity(1 setRangeText(1 setSelectionRange(2
    createValueRange(2`,
  "HTMLTimeElement.prototype": `
    dateTime`,
  "HTMLTitleElement.prototype": `
    text`,
  "HTMLTrackElement.prototype": `
    kind src srclang label default readyState! track! NONE=0 LOADING=1 LOADED=2 ERROR=3`,
  "HTMLUListElement.prototype": `
    compact type`,
  "HTMLUnknownElement.prototype": "",
  "HTMLUserMediaElement.prototype": `
    onstream stream! error! oncancel onerror setConstraints(0`,
  "HTMLVideoElement.prototype": `
    width height videoWidth! videoHeight! poster webkitDecodedFrameCount! webkitDroppedFrameCount! playsInline
    onenterpictureinpicture onleavepictureinpicture disablePictureInPicture cancelVideoFrameCallback(1
    getVideoPlaybackQuality(0 requestPictureInPicture(0 requestVideoFrameCallback(1`,
  "<a>": `
    target! download ping rel relList hreflang type referrerPolicy href! interestForElement transform!
    nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0
    getScreenCTM(0`,
  "<g>": `
    transform! nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0
    getScreenCTM(0`,
  "<use>": `
    x! y! width! height! href! transform! nearestViewportElement! farthestViewportElement! requiredExtensions!
    systemLanguage! getBBox(0 getCTM(0 getScreenCTM(0`,
  "<image>": `
    x! y! width! height! preserveAspectRatio! decoding crossOrigin href! decode(0 transform! nearestViewportElement!
    farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0 getScreenCTM(0`,
  "<path>": `
    pathLength! getPointAtLength(1 getTotalLength(0 isPointInFill(0 isPointInStroke(0 transform! nearestViewportElement!
    farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0 getScreenCTM(0`,
  "<rect>": `
    x! y! width! height! rx! ry! pathLength! getPointAtLength(1 getTotalLength(0 isPointInFill(0 isPointInStroke(0
    transform! nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0
    getScreenCTM(0`,
  "<circle>": `
    cx! cy! r! pathLength! getPointAtLength(1 getTotalLength(0 isPointInFill(0 isPointInStroke(0 transform!
    nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0
    getScreenCTM(0`,
  "<ellipse>": `
    cx! cy! rx! ry! pathLength! getPointAtLength(1 getTotalLength(0 isPointInFill(0 isPointInStroke(0 transform!
    nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0
    getScreenCTM(0`,
  "<line>": `
    x1! y1! x2! y2! pathLength! getPointAtLength(1 getTotalLength(0 isPointInFill(0 isPointInStroke(0 transform!
    nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0
    getScreenCTM(0`,
  "<polyline>": `
    points! animatedPoints! pathLength! getPointAtLength(1 getTotalLength(0 isPointInFill(0 isPointInStroke(0 transform!
    nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0
    getScreenCTM(0`,
  "<polygon>": `
    points! animatedPoints! pathLength! getPointAtLength(1 getTotalLength(0 isPointInFill(0 isPointInStroke(0 transform!
    nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage! getBBox(0 getCTM(0
    getScreenCTM(0`,
  "<text>": `
    x! y! dx! dy! rotate! textLength! lengthAdjust! getCharNumAtPosition(0 getComputedTextLength(0
    getEndPositionOfChar(1 getExtentOfChar(1 getNumberOfChars(0 getRotationOfChar(1 getStartPositionOfChar(1
    getSubStringLength(2 selectSubString(2 transform! nearestViewportElement! farthestViewportElement!
    requiredExtensions! systemLanguage! getBBox(0 getCTM(0 getScreenCTM(0`,
  "<tspan>": `
    x! y! dx! dy! rotate! textLength! lengthAdjust! getCharNumAtPosition(0 getComputedTextLength(0
    getEndPositionOfChar(1 getExtentOfChar(1 getNumberOfChars(0 getRotationOfChar(1 getStartPositionOfChar(1
    getSubStringLength(2 selectSubString(2 transform! nearestViewportElement! farthestViewportElement!
    requiredExtensions! systemLanguage! getBBox(0 getCTM(0 getScreenCTM(0`,
  "<textPath>": `
    startOffset! method! spacing! href! textLength! lengthAdjust! getCharNumAtPosition(0 getComputedTextLength(0
    getEndPositionOfChar(1 getExtentOfChar(1 getNumberOfChars(0 getRotationOfChar(1 getStartPositionOfChar(1
    getSubStringLength(2 selectSubString(2 transform! nearestViewportElement! farthestViewportElement!
    requiredExtensions! systemLanguage! getBBox(0 getCTM(0 getScreenCTM(0`,
  "<foreignObject>": `
    x! y! width! height! transform! nearestViewportElement! farthestViewportElement! requiredExtensions! systemLanguage!
    getBBox(0 getCTM(0 getScreenCTM(0`,
  "<stop>": `
    offset!`,
  "<linearGradient>": `
    x1! y1! x2! y2! gradientUnits! gradientTransform! spreadMethod! href!`,
  "<radialGradient>": `
    cx! cy! r! fx! fy! fr! gradientUnits! gradientTransform! spreadMethod! href!`,
  "<pattern>": `
    patternUnits! patternContentUnits! patternTransform! x! y! width! height! viewBox! preserveAspectRatio! href!
    requiredExtensions! systemLanguage!`,
  "<filter>": `
    filterUnits! primitiveUnits! x! y! width! height! href!`,
  "<feTurbulence>": `
    baseFrequencyX! baseFrequencyY! numOctaves! seed! stitchTiles! type! x! y! width! height! result!`,
  "<feGaussianBlur>": `
    in1! stdDeviationX! stdDeviationY! x! y! width! height! result! setStdDeviation(2`,
  "<feDisplacementMap>": `
    in1! in2! scale! xChannelSelector! yChannelSelector! x! y! width! height! result!`,
  "<animate>": `
    targetElement! onbegin onend onrepeat requiredExtensions! systemLanguage! beginElement(0 beginElementAt(1
    endElement(0 endElementAt(1 getCurrentTime(0 getSimpleDuration(0 getStartTime(0`,
  "<animateTransform>": `
    targetElement! onbegin onend onrepeat requiredExtensions! systemLanguage! beginElement(0 beginElementAt(1
    endElement(0 endElementAt(1 getCurrentTime(0 getSimpleDuration(0 getStartTime(0`,
};
